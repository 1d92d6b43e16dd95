title: A defended knight
fen: 3r2k1/2p5/1bnrp2p/4p1p1/4P3/2P2NPP/1P1N2PK/R4R2 b - - 1 29
game:
  white: Alekseev, Evgeny
  black: Carlsen, Magnus
  event: Lausanne
  year: 2004
  result: 1/2-1/2
played: Rxd2
continued: |
  30. Nxd2 Rxd2 31. Rf6 Nd8 32. Raf1 Kg7 33. Rf8 Rd7 34. Re8 Bc5 35. b4 Be7 36. g4 Bf6 37. b5 Kf7
  38. Rh8 Kg7 39. Re8 Kf7 40. Rh8 Kg7
themes: material, exchange
task: |
  Carlsen is a pawn down, and White is ready to play his knight to c4. The knight is defended where it
  stands. Is it loose all the same?
candidates: Rxd2, g4, Kg7
text: |
  Only one black rook touches d2, and a rook is worth more than a knight. But the second rook is in the
  queue, so {d2 is attacked twice and defended once}. Black gives a rook, five points, and takes two
  knights, six. The exchange is worth {exchange(d2)}, and the knight is loose.

  It will not stay so. After a quiet move such as `29... Kg7?`, the reply `30. Nc4` attacks the rook, the
  bishop and the pawn on e5, and [White is winning]{Kg7 leaves Black lost}.

  It is tempting to try for more with `29... g4?!`, attacking the knight's only defender. If that knight
  moves, the other can be taken for nothing. But White moves the other one first, and with a threat:
  `30. Nc4! gxf3 31. Nxd6 Rxd6 32. Rxf3`. Black has again had two knights for a rook, and this time it has
  cost him a pawn as well.

  Carlsen took at once, **`29... Rxd2! 30. Nxd2 Rxd2`**. With bishop and knight against rook and pawn he had
  [a level game]{Rxd2 keeps the game level}, and it was drawn on move 40.
