title: Rooks face to face
fen: 3rk3/p1p1q1p1/Nnp4p/N3p3/4P1b1/8/PPPR2PP/2K2Q2 w - - 1 24
game:
  white: Lasker, Emanuel
  black: Steinitz, Wilhelm
  event: St Petersburg
  year: 1896
played: Nxc6
continued: |
  24...  Rxd2 25. Nxe7 Rd1+ 26. Qxd1 Bxd1 27. Nc6 Be2 28. Nc5 Bf1 29. g3 Nc4 30. Nxa7 Bg2 31. Nc6 Nd6
  32. Nxe5 Nxe4 33. Nxe4 Bxe4 34. Nd3 Kd7 35. Kd2 Kd6 36. Ke3 Bd5 37. Kd4 g5 38. c4 Bg2 39. b4 h5 40. b5
  h4 41. gxh4 gxh4 42. c5+ Kd7 43. a4 Kc8 44. c6 Kb8 45. Ne5 Ka7 46. Kc5 Bh3 47. Nd7 1-0
themes: material, fork
stars: 2
solution: 24. Nxc6 Rxd2 25. Nxe7
text: |
  The knight takes a pawn and forks queen and rook. Black can wriggle with `25... Rd1+ 26. Qxd1 Bxd1`,
  but `27. Nxc7+ Kxe7 28. Kxd1` leaves him [two pawns poorer]{Nxc6 wins two pawns}. Exchanging first by
  `24. Rxd8+? Qxd8 25. Nxc6` [achieves much less]{loss(Rxd8+) > 2}.
editions:
  v1:
    task: Find the strongest capture.
  v2:
    task: Find the strongest capture.
  v3:
    ask: loose, scores, choice
    candidates: Nxc6, Rxd8+, Rd3
