title: Back to the middle
fen: 8/p4p2/2N1k3/6r1/5p2/7P/KP6/3R4 w - - 0 41
game:
  white: Fine, Reuben
  black: Grünfeld, Ernst
  event: Amsterdam
  year: 1936
played: Nd4+
themes: activity, centralisation, check
text: |
  The knight could take a pawn with `Nxa7`, but it is worth far more after `Nd4+`.
