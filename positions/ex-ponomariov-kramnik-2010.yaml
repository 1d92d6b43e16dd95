title: Something is loose
fen: 2r5/p2nbk1p/Np6/8/5p2/6P1/PP2PP1P/3R2K1 w - - 0 25
game:
  white: Ponomariov, Ruslan
  black: Kramnik, Vladimir
  event: Dortmund
  year: 2010
played: Rxd7
themes: material, capture
text: |
  The rook takes an undefended knight with `Rxd7`.
