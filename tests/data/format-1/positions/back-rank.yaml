title: The back rank
fen: 6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1
task: Mate in one.
solution: 1. Ra8#
themes: mate
text: |
  Black's own pawns shut the king in, so {Ra8 mates}.
