title: Lasker's two bishops
fen: r4rk1/1b2bppp/ppq1p3/2ppB2n/5P2/1P1BP3/P1PPQ1PP/R4RK1 w - - 0 15
game:
  white: Lasker, Emanuel
  black: Bauer, Johann
  event: Amsterdam
  year: 1889
played: Bxh7+
themes: sacrifice, in-between move
text: |
  Instead of recapturing with `Qxh5`, Lasker begins the double bishop sacrifice with `Bxh7+`.
