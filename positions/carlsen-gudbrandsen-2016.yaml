title: Which piece takes the pawn?
fen: 8/1R3pk1/6pN/p6p/8/5K1P/r5P1/8 w - - 2 30
game:
  white: Carlsen, Magnus
  black: Gudbrandsen, G.
  event: New York
  year: 2016
played: Nxf7
themes: material, capture
text: |
  The capture with check, `Rxf7+`, leaves the knight hanging, while `Nxf7` saves it.
