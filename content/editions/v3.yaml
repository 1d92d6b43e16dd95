title: Third edition
subtitle: Where to look, then what to play
formulas: Phi, S
supersedes: v2
ask_first: true
compact_solutions: true
indexes: players, games, themes
taught_in:
  Phi: quadrants
  S: s-material
glossary:
  Candidate: One of the moves, usually three, that you choose to score.
  Centipawn: A hundredth of a pawn.
  Count: Working out what an exchange would win, with each side capturing cheapest first and free to stop.
  Exchange: A series of captures on one square. This book does not use the word for a rook against a minor piece.
  Loose: Said of a piece or pawn that the other side would gain material by capturing, whether or not it is defended.
  Loss: How much worse than its own choice the engine thinks a move is.
  Quadrant: A quarter of the board, named from the side to move. Q1 and Q2 are his own queenside and kingside, and Q3 and Q4 his opponent's.
  Queue: Pieces that stand behind one another on a line, and join an exchange in turn.
  Ring: One of four bands of squares round the centre. The four central squares are ring 0, and the edge is ring 3.
  Viveka: Sanskrit for discernment, and the name of the method.
  C: The number of rings that a move brings its piece towards the centre.
  K: 1 if a move gives check, and otherwise 0.
  M: What a move captures, less the most that the opponent can then win by an exchange on one square.
  N: The number of your legal moves that end in a quadrant.
  S: "The score of a move, in pawns: {equation S}, where α is {S.alpha} and β is {S.beta}."
  U: The full value of the loose pieces of both colours that stand in a quadrant.
  Φ (phi): "The value of a quadrant, which decides where to look first: {equation Phi}, where *T* is {Φ.T}."
chapters:
  - how-to-read-v3
  - method
  - exchanges
  - quadrants
  - free-energy
  - s-material
  - s-check
  - s-centre
  - candidates
  - club
  - a-game
  - failures
  - results
  - mistakes
  - chess-data
  - card-v3
  - training
  - the-test
  - the-trial
  - derived
  - what-changed
