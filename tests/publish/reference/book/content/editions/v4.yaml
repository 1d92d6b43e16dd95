title: Fourth edition
formulas: Phi, S
beside: V
ask_first: true
compact_solutions: true
indexes: games
glossary:
  Loose: A piece is loose if the other side would win material by capturing on its square.
  Quadrant: A quarter of the board. {Φ} ranks the four.
chapters: counting, practice
