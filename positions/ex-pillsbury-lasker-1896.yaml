title: The end of a long chase
fen: 8/p5pk/4Qb1p/K2p4/2qP4/8/P2R2PP/3R4 b - - 2 31
game:
  white: Pillsbury, Harry
  black: Lasker, Emanuel
  event: St Petersburg
  year: 1896
played: Bd8+
themes: check, mate
text: |
  The bishop steps back with `Bd8+`, and the king has no square left.
