title: A target on the c-file
fen: 1br2rk1/pp3ppp/1q2pn2/3p4/3PnB2/1PP2Q1P/P3NPP1/RN3RK1 b - - 6 15
game:
  event: Rated 1729 against 1656, Lichess
  year: 2026
  result: 1-0
played: Rxc3
continued: |
  16. Nbxc3 Bxf4 17. Nxe4 Nxe4 18. Qxf4 g5 19. Qe5 f6 20. Qh2 Qb5 21. Rfe1 Qd3 22. f3 Qe3+ 23. Kh1
  Nf2+ 24. Kg1 Ng4+ 25. Kh1 Nxh2 26. Kxh2 Qd3 27. Ng3 Qxd4 28. Rad1 Qb6 29. Nh5 Rf7 30. f4 Qd6
  31. g3 gxf4 32. gxf4 Qc6 33. Rc1 Qa6 34. Rc8+ Rf8 35. Rg1+ Kf7 36. Rg7#
themes: material, exchange
task: |
  Rook and knight both attack the pawn on c3. Count its defenders. Can Black take it?
candidates: Rc6, Rxc3, Nxc3
text: |
  There are three. The knights are easy to see, and the third is the queen, along the rank, so
  {c3 is attacked twice and defended three times}. The exchange is worth {exchange(c3)}. Beginning with the
  cheaper piece, `15... Nxc3? 16. Nbxc3`, gives a knight for a pawn.

  Black began with the dearer one, **`15... Rxc3??`**. Perhaps he hoped to draw the knight on e2 away from
  the bishop, but the other knight recaptured. After **`16. Nbxc3 Bxf4 17. Nxe4 Nxe4 18. Qxf4`** he had only a
  pawn for his rook.

  There is no hurry, for Black can bring up more attackers. With `15... Rc6`, preparing to double
  rooks, [he has the better game]{Rc6 leaves Black better}.
