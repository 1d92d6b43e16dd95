title: Rooks face to face
fen: 3rk3/p1p1q1p1/Nnp4p/N3p3/4P1b1/8/PPPR2PP/2K2Q2 w - - 1 24
game:
  white: Lasker, Emanuel
  black: Steinitz, Wilhelm
  event: St Petersburg
  year: 1896
played: Nxc6
themes: material, fork
text: |
  The capture `Nxc6` takes a pawn and attacks queen and rook.
