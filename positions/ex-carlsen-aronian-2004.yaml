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
  The knight cuts Black's rook off from [the bishop on d2]{the bishop on d2 is undefended}, which White's
  rook attacks. On f4 pawn, knight, bishop and rook [outnumber the defenders]{exchange(f4) > 0}. Q3 and Q4
  have nearly the same number of moves, so [the bishop decides]{Φ prefers Q3 to Q4}.
