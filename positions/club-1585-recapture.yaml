title: Two pieces forked
fen: r2q1rk1/1p1b1pbp/n3p1p1/2P5/1p1Pp3/1Q1BPN2/1B3PPP/R4RK1 w - - 0 17
game:
  event: Rated 1585 against 1559, Lichess
  year: 2026
  result: 1/2-1/2
played: Bxa6
continued: |
  17... bxa6 18. Ne5 Bxe5 19. dxe5 a5 20. Bd4 Qc7 21. Qc4 Bc6 22. Ra2 Bd5 23. Qc2 Bxa2 24. Qxa2 Rfb8 25. Rb1
  a4 26. Qc4 b3 27. h3 Qc6 28. Kh2 Qb5 29. Qc3 Qe2 30. c6 Qc2 31. c7 Qxc3 32. cxb8=Q+ Rxb8 33. Bxc3 h5 34.
  Bb2 Kf8 35. Ba3+ Ke8 36. Rb2 Rb5 37. Kg3 Kd7 38. Kf4 Rd5 39. g4 hxg4 40. hxg4 g5+ 41. Kxg5 Rxe5+ 42. Kf4
  Ra5 43. Kxe4 f5+ 44. gxf5 exf5+ 45. Kd4 Ke6 46. f4 Rd5+ 47. Kc4 Rd8 48. Kb4 Ra8 49. Kc5 Kf6 50. Kd4 Ke6
  51. e4 fxe4 52. Kxe4 Rc8 53. f5+ Kf6 54. Kd3 Kxf5 55. Kd4 Ke6 56. Kd3 Kd5 57. Kd2 Kd4 58. Ke2 Ke4 59. Kd2
  Rc6 60. Bf8 Rc4 61. Ba3 Kf4 62. Bd6+ Ke4 63. Ba3 Kd5 64. Kd3 Re4 65. Kc3 Rg4 66. Kd3 Rg3+ 67. Kd2 Kc4 68.
  Bd6 Rg2+ 69. Kc1 Rg1+ 70. Kd2 Rg2+ 71. Kc1 Rg1+ 72. Kd2 Rg2+ 1/2-1/2
themes: capture, fork
task: |
  Black has just taken on e4, and his pawn forks bishop and knight. What else is loose?
candidates: Bxe4, Bxa6, Ne5
text: |
  The pawn itself is. A fork makes you think about which piece to save, and White found a way to lose neither:
  **`17. Bxa6?`** exchanged one of them, and after **`17... bxa6 18. Ne5`** the other had escaped. But he had
  never recaptured on e4, and Black had a passed pawn on the a-file to go with the one on b4. The game was
  drawn after a long defence. Moving the knight at once by `17. Ne5? exd3` is worse.

  {The pawn on e4 is undefended}, and `17. Bxe4` ends the fork by removing it.
