title: After a capture on c4
fen: 2q1r1k1/p4pp1/1p2p2p/4Q3/2pPn3/P3P2P/5PP1/2R2RK1 w - - 0 25
game:
  event: Rated 1044 against 1074, Lichess
  year: 2026
  result: 0-1
played: Qb5
continued: |
  25... Nd2 26. Rfd1 c3 27. Rxc3 Qxc3 28. Qxe8+ Kh7 29. Qxf7 Qd3 30. Qxe6 Nf3+ 31. Kh1 Qxd1# 0-1
themes: capture, material
task: |
  Black has just taken on c4 with his d-pawn. Find the loose pieces before you choose White's move.
candidates: Qxe4, Qb5, Rfd1
text: |
  From d5 the pawn guarded e4. Now that it has gone, {the knight on e4 is undefended}, and `25. Qxe4` takes it
  for nothing.

  White went after the pawn. He played **`25. Qb5?`** to attack it a second time, and the knight lived
  to do a great deal of harm. After further mistakes on both sides, White was mated on move 31. The tidy
  `25. Rfd1?` misses the same chance.
