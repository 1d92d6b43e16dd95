fen: r1b3k1/pp1n3p/2pbp3/3pNpP1/2PBn2q/1P1NKP2/P1Q1P1B1/R5R1 b - - 2 23
game:
  white: Kotov, Alexander
  black: Bondarevsky, Igor
  event: Leningrad
  year: 1936
played: f4+
continued: |
  24. Nxf4 Qf2+ 25. Kd3 Qxd4+ 26. Kxd4 Bc5+ 27. Kd3 Nxe5# 0-1
ask: loose, quadrant
stars: 2
text: |
  The knight on e4 is [attacked by a pawn]{the pawn on f3 attacks e4}, and puts Q4 first although it is
  Black's own piece. The pawn on g5 is [unguarded]{the pawn on g5 is undefended}, because the bishop blocks
  the g-file.
