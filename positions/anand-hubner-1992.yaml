title: Three ways to recapture
fen: 1k1r3r/1pp2pbp/5qp1/1NPp4/3Pn3/3BB1P1/PP3P1P/R2Q1bK1 w - - 0 16
game:
  white: Anand, Viswanathan
  black: Hübner, Robert
  event: Dortmund
  year: 1992
played: Bxf1
themes: king walk, capture
text: |
  Anand takes with `Bxf1`, and his king stays where it castled.
