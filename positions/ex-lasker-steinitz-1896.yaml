title: Rooks face to face
fen: 3rk3/p1p1q1p1/Nnp4p/N3p3/4P1b1/8/PPPR2PP/2K2Q2 w - - 1 24
game:
  white: Lasker, Emanuel
  black: Steinitz, Wilhelm
  event: St Petersburg
  year: 1896
played: Nxc6
themes: material, fork
task: Find the strongest capture.
solution: 24. Nxc6 Rxd2 25. Nxe7
text: |
  The knight takes a pawn and forks queen and rook. Black can wriggle with `25... Rd1+ 26. Qxd1 Bxd1`,
  but `27. Nxc7+ Kxe7 28. Kxd1` leaves him [two pawns poorer]{Nxc6 wins two pawns}. Exchanging first by
  `24. Rxd8+ Qxd8 25. Nxc6` [achieves much less]{loss(Rxd8+) > 2}.
