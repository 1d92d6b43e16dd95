fen: r1bq1k1r/p4p1p/2Bb4/7n/3P1ppP/8/PPP3P1/RNBQK2R w KQ - 1 13
game:
  white: Rosanes, J.
  black: Anderssen, Adolf
  event: Breslau
  year: 1863
played: Bxa8
continued: |
  13...  Ng3 14. Rh2 Bf5 15. Bd5 Kg7 16. Nc3 Re8+ 17. Kf2 Qb6 18. Na4 Qa6 19. Nc3 Be5 20. a4 Qf1+ 21. Qxf1
  Bxd4+ 22. Be3 Rxe3 23. Kg1 Re1# 0-1
ask: loose, quadrant
stars: 1
text: |
  {The bishop on c6 attacks the rook on a8}. White has only {Φ.N(Q3)} moves into that quadrant, but [a whole
  rook puts it well ahead]{Φ prefers Q3 to Q2}.
