title: Trade pieces when ahead
fen: 3b4/2Bk2p1/1p2pp2/p2b3p/5P2/P1R3P1/1P5P/6K1 w - - 1 33
game:
  white: Kramnik, Vladimir
  black: Topalov, Veselin
  event: Dortmund
  year: 2005
played: Bxd8
themes: capture, exchange
text: |
  The exchange up, White takes away the bishop pair with `Bxd8`.
