title: The end of a long chase
fen: 8/p5pk/4Qb1p/K2p4/2qP4/8/P2R2PP/3R4 b - - 2 31
game:
  white: Pillsbury, Harry
  black: Lasker, Emanuel
  event: St Petersburg
  year: 1896
played: Bd8+
continued: 0-1
themes: check, mate
stars: 1
task: Finish the game.
solution: 31... Bd8+ 32. Qb6 axb6#
text: |
  Queen and a-pawn already cover every flight square, so it only remains for another piece to give
  check, and [mate follows next move]{Bd8+ mates in 2}. Checking with the queen lets the king out, and
  `31... Qc7+? 32. Ka6` [even loses]{Qc7+ leaves Black lost}.
