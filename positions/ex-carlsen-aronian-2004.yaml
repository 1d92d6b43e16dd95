fen: 6k1/p4p1p/1p6/4P1p1/3r1P2/1P1n1KP1/P2b3P/3R1R2 b - - 1 29
game:
  white: Carlsen, Magnus
  black: Aronian, Levon
  event: Tripoli
  year: 2004
played: Nb2
continued: |
  30. Rb1 Nd3 31. Rbd1 Nb2 1/2-1/2
ask: loose, quadrant
stars: 2
text: |
  The pawn on f4 has more attackers than defenders, and [can be won]{exchange(f4) > 0}. {The rook on d1 attacks the bishop on d2}, [which has no defender]{the bishop on
  d2 is undefended}. More moves end in Q4, but [the loose material in Q3 outweighs them]{Φ prefers Q3 to
  Q4}.
