title: The long diagonal
fen: r1bqkb1r/pp2pppp/2n5/2pn4/8/2N3P1/PPPPNP1P/R1BQKB1R w KQkq - 0 6
game:
  white: Keres, Paul
  black: Foltys, Jan
  event: Salzburg
  year: 1943
played: Bg2
themes: activity, development
text: |
  Instead of exchanging with `Nxd5`, White plays `Bg2` and lets the bishop ask the question.
