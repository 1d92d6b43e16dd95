fen: r2q1rk1/pp2ppbp/2n3p1/3n4/3P2b1/6P1/PPN1NPBP/R1BQK2R w KQ - 1 11
game:
  white: Potemkin, P.
  black: Alekhine, Alexander
  event: St Petersburg
  year: 1912
played: f3
continued: |
  11...  Bf5 12. Ne3 Qa5+ 13. Kf2 Ndb4 14. Nxf5 Qxf5 15. g4 Nd3+ 16. Kg3 Nxd4 17. gxf5 Nxf5+ 18. Kg4 h5+
  19. Kh3 Nf2# 0-1
ask: scores
stars: 1
candidates: f3, Rg1, Na3
text: |
  None of the three gives check, and the count finds nothing loose after any of them, so the rings decide.
  `11. f3` goes one ring in, `11. Rg1` stays on the edge, and `11. Na3?` goes one ring out. The knight move
  is worse than it scores. It takes a guard from d4, and of the two that remain, {the knight on e2 is
  pinned}.
