title: A modest square will do
fen: r2qkb1r/1ppb1ppp/p2p1n2/8/3NP3/2N5/PPP1QPPP/R1B2RK1 b kq - 2 10
game:
  white: Tarrasch, Siegbert
  black: Walbrodt, Carl
  event: Hastings
  year: 1895
played: Be7
continued: |
  11. b3 O-O 12. Bb2 b5 13. a4 b4 14. Nd1 c5 15. Nf3 Bc6 16. Nd2 d5 17. e5 Ne8 18. Ne3 Qd7 19. Rad1 d4
  20. Nec4 Qe6 21. f4 f5 22. Na5 Bd5 23. Qd3 Kh8 24. Qg3 Ra7 25. Nac4 Rg8 26. Rde1 g5 27. Re2 Bd8 28. Qd3
  Rag7 29. g3 gxf4 30. Rxf4 Rg5 31. Ref2 Ng7 32. Nd6 Qxe5 33. Nxf5 Nh5 34. Rxd4 Nxg3 35. Nxg3 Rxg3+
  36. hxg3 Rxg3+ 37. Kf1 Rxd3 38. Rg4 1-0
themes: development
text: |
  Black's king's bishop has just one square, and a dull one, behind its own pawn. It is tempting to do
  something livelier first, such as chasing the knight. But White's queen is on the e-file, and after
  `10... c5? 11. Nf5 Bxf5 12. exf5+ Be7 13. Re1` the bishop has gone to e7 after all, into a pin, with the
  king tied to its defence. [White is better]{c5 leaves Black worse}.

  Played now, **`10... Be7`** is in time. Walbrodt castled next move, **`11. b3 O-O`**, with [a level
  game]{Be7 keeps the game level}. Even the next best move, `10... c6`, [is a clear
  concession]{loss(c6) > 0.75}. If you know that a move will have to be made, and your king is waiting for
  it, make it first.
notes:
  V: |
    The bishop gains only {V.A(Be7)} square, fewer than the queen would on e7. The {V.D} points for
    leaving home make the difference, and {V picks Be7}.
  V2: |
    Chasing the knight is both a threat and a centre pawn move, so {V2 picks c5}. Development gets a
    move through the scan but earns no points, and the bishop [adds no mobility]{V2.B(Be7) = 0} from e7.
