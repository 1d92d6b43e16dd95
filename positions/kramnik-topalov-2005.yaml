title: Break up the bishop pair
fen: 3b4/2Bk2p1/1p2pp2/p2b3p/5P2/P1R3P1/1P5P/6K1 w - - 1 33
game:
  white: Kramnik, Vladimir
  black: Topalov, Veselin
  event: Dortmund
  year: 2005
played: Bxd8
continued: |
  33...  Kxd8 34. Kf2 Kd7 35. Ke3 e5 36. fxe5 fxe5 37. Rc1 a4 38. Rf1 Ke6 39. Rf8 b5 40. Rg8 Kf6 41. Rb8
  1-0
themes: capture, exchange
text: |
  White has a rook for a bishop and a pawn, and his own bishop is under fire from two sides. It can be
  kept with `33. Bb8?`, but then Black keeps two as well. After `33... Be7` they are ready to block the
  c-file from c5 and c6, and [most of the advantage has gone]{Bb8 keeps the game level}.

  Kramnik played **`33. Bxd8! Kxd8`**. The bishop that remains can never protect b6 or any other dark
  square, and [White should win]{Bxd8 leaves White winning}. He brought up his king with **`34. Kf2`**.
  The engine would open lines at once with `34. f5`, since `34... exf5? 35. Rd3` pins and wins the bishop.
  Two bishops cover each other's blind spots, so exchange one of them when you can.
notes:
  V: |
    Neither safe move wins material or gains squares. {V picks Bxd8} because it takes something, a bias
    that serves well for the side that is ahead.
  V2: |
    Exchange and retreat are level in every column except one. The {V2.E} for an even trade is the whole
    margin, and {V2 picks Bxd8} knowing nothing of the bishop pair.
