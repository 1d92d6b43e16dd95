title: An attacked bishop finds a check
fen: 2kr4/1p1r1p1p/ppb3p1/8/1bP1P3/2P2P2/P5PP/R2NRNK1 b - - 0 21
game:
  white: Lasker, Emanuel
  black: Steinitz, Wilhelm
  event: World Championship
  year: 1894
played: Bc5+
themes: check, in-between move
text: |
  The bishop must move, and `Bc5+` does so without losing a moment.
