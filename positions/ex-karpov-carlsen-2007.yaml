fen: 5rk1/2pr1pp1/8/2QnP1Bp/3R4/1P4PP/P4R1K/4q3 w - - 4 29
game:
  white: Karpov, Anatoly
  black: Carlsen, Magnus
  event: Moscow
  year: 2007
played: Rg2
continued: |
  29...  Qxe5 30. Bf4 Qe6 31. Rgd2 Nxf4 32. gxf4 Rxd4 33. Qxd4 Re8 34. b4 Qf5 35. Rf2 h4 36. a4 Re4
  37. Qd8+ Kh7 38. Qxh4+ Kg8 39. Qg5 Qd7 40. a5 Rxb4 41. Rg2 Qd4 42. a6 Ra4 43. Qg4 Qf6 44. Qg5 Rxa6
  45. Qxf6 Rxf6 46. Rc2 c6 47. Kg3 Kf8 48. Kf3 Ke7 49. Ke4 g6 50. h4 Kd6 51. Ra2 Rf5 52. Ra7 c5 53. Ra8
  Rh5 54. Ra6+ Ke7 55. Ra7+ Kf6 56. Ra6+ Kg7 57. Rc6 Rf5 58. Rc8 Rh5 59. Rc6 Kf8 60. Rc7 Ke8 61. Kf3 Rf5
  62. Ke4 Kd8 63. Ra7 Ke8 64. Rc7 Kf8 65. Ra7 Rh5 66. Rc7 f6 67. Kf3 Ke8 68. Rg7 Kf8 69. Rxg6 Kf7 70. Rg1
  Rxh4 71. Ra1 Ke6 72. Ra5 Kd5 73. Ra6 Rh6 74. Ra8 Kd4 75. Rd8+ Kc3 76. Ke4 c4 77. Rc8 Rh5 78. Rc6 Rh6
  79. Kf5 Kd3 80. Rd6+ Kc2 81. Rc6 c3 82. Rc8 Kd2 83. Rd8+ Kc1 84. Rc8 c2 85. Rc7 Rh4 86. Rc8 Kd2 87. Rd8+
  Ke3 88. Re8+ Kf3 89. Rc8 Rxf4+ 90. Kg6 Rg4+ 91. Kxf6 Rg2 92. Ke5 Rd2 0-1
ask: loose, quadrant
stars: 3
text: |
  The black queen attacks [the rook on f2]{the rook on f2 is undefended} and [the pawn on e5]{the pawn on e5
  is undefended}, and neither has a defender. White has [two against one on d5]{d5 is attacked twice and
  defended once}. Q1 has the most moves and nothing loose, and [comes only third]{Φ prefers Q3 to Q1}.
