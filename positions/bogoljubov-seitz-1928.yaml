title: Pile up on the pinned piece
fen: 2Q1bk2/p4pp1/2B1pn1p/2q5/1p6/1P4P1/P4P1P/3R2K1 w - - 4 30
game:
  white: Bogoljubov, Efim
  black: Seitz, Jakob
  event: Dortmund
  year: 1928
played: Rd8
themes: pin, quiet move
text: |
  White's bishop is attacked, and `Rd8` ignores that to lean on the pinned one.
