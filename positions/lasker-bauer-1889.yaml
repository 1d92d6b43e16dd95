title: Lasker's two bishops
fen: r4rk1/1b2bppp/ppq1p3/2ppB2n/5P2/1P1BP3/P1PPQ1PP/R4RK1 w - - 0 15
game:
  white: Lasker, Emanuel
  black: Bauer, Johann
  event: Amsterdam
  year: 1889
played: Bxh7+
continued: |
  15...  Kxh7 16. Qxh5+ Kg8 17. Bxg7 Kxg7 18. Qg4+ Kh7 19. Rf3 e5 20. Rh3+ Qh6 21. Rxh6+ Kxh6 22. Qd7 Bf6
  23. Qxb7 Kg7 24. Rf1 Rab8 25. Qd7 Rfd8 26. Qg4+ Kf8 27. fxe5 Bg7 28. e6 Rb7 29. Qg6 f6 30. Rxf6+ Bxf6
  31. Qxf6+ Ke8 32. Qh8+ Ke7 33. Qg7+ 1-0
themes: sacrifice, in-between move
text: |
  Black has just captured on h5, and anyone would take back. But {15. Qxh5 keeps the game level} and no
  more, because `15... f5` shuts out the bishop on d3. Lasker saw that the knight would still be there a
  move later, and that he could take it with check.

  After `15. Bxh7+ Kxh7 16. Qxh5+ Kg8` the second bishop follows the first:
  `17. Bxg7 Kxg7 18. Qg4+ Kh7 19. Rf3`, and to stop mate on the h-file Black must part with his queen by
  `19... e5 20. Rh3+ Qh6`. [White is winning]{Bxh7+ leaves White winning}, though a one-square count
  sees only a bishop given for a pawn. Before an automatic recapture, spend ten seconds on your checks.
notes:
  V: |
    Material decides, and decides wrongly: {V picks Qxh5} with {V(Qxh5)}, while the winning move scores
    {V(Bxh7+)}. A check earns nothing here unless the checking piece is safe.
  V2: |
    Resolved material sees that the knight can still be taken after the check, and [credits a pawn
    gained]{V2.R(Bxh7+) = 1}. That cannot compete with a whole piece, so {V2 picks Qxh5}; the second
    sacrifice is out of sight.
  Phi: |
    The hanging knight does lead the eye to the right corner: {Φ points to Q4}.
  S: |
    Once there, {S prefers Qxh5 to Bxh7+}. The {S.alpha} it pays for a check cannot cover a bishop; only
    calculation can.
