title: Leave the bishop, take the knight
fen: r1b2rk1/1p2qpp1/p1n2n1p/3p2N1/1PB5/P3P3/1BQ2PPb/R4R1K w - - 0 17
game:
  white: Szabó, László
  black: Kotov, Alexander
  year: 1946
played: Bxf6
themes: king walk, capture
text: |
  The king can take a bishop with `Kxh2`, but `Bxf6` removes the guard of h7.
