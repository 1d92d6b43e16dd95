title: A knight on d5
fen: r3k3/1pp2b2/p1qp1p1r/3Np3/4P1P1/4P3/PPPQ4/2KR1R2 b q - 0 19
game:
  event: Rated 1491 against 1495, Lichess
  year: 2026
  result: 1-0
played: Rg6
continued: |
  20. Nxf6+ Ke7 21. Nd5+ Bxd5 22. exd5 Qa4 23. Kb1 Rxg4 24. e4 Rh8 25. Qc3 Kd8 26. Qf3 Qxe4 27. Qf6+ Kc8 28.
  Qxh8+ 1-0
themes: defence, exchange
task: |
  White has just recaptured on g4. Black would like to attack that pawn, or to castle. Count on f6 first.
candidates: Bxd5, Rg6, O-O-O
text: |
  The pawn is loose, since {f6 is attacked twice and defended once}. Black played **`19... Rg6?`**, which attacks
  g4 and still guards f6, but one guard is not enough. **`20. Nxf6+`** took the pawn with check and defended
  g4 too. Castling is worse, for `19... O-O-O?? 20. Ne7+` forks king and queen.

  The remedy is to take one of the attackers. After `19... Bxd5 20. exd5 Qc4` the rook on h6 is enough to hold
  the pawn, and Black is ready to castle. He did give the bishop for the knight two moves later, but by then
  f6 had gone, and he lost on move 28.
