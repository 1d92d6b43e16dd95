title: A rook short of squares
fen: 4r1k1/1p1b2p1/1p1p1rq1/2pPp1p1/7R/P1P2P1P/1P1Q2PN/5R1K w - - 0 31
game:
  white: Canal, Esteban
  black: Alekhine, Alexander
  event: Turin
  year: 1923
played: Re4
continued: |
  31...  Rf4 32. Rfe1 Ref8 33. Nf1 g4 34. Rxf4 Rxf4 35. hxg4 Bxg4 36. Nh2 Bd7 37. Kg1 Rh4 38. Nf1 Bb5
  39. Kf2 e4 40. fxe4 Rxe4 41. Rxe4 Qxe4 42. Ne3 Bd3 43. Qd1 Qh4+ 44. Kg1 Be4 45. Qe2 Qg5 46. Qf2 Bxd5
  47. Nxd5 Qxd5 48. Qe2 Qe5 49. Qg4 Qe3+ 50. Kh1 Kh7 51. Qf5+ Kh6 52. Qd7 Qe1+ 53. Kh2 Qe5+ 54. Kh1 g5
  55. Qc8 Qe1+ 56. Kh2 Qe7 57. Qg8 b5 58. Qh8+ Kg6 59. Qg8+ Kf5 60. Qc8+ Kf4 61. Qh3 Qe3 62. g3+ Ke5
  63. Qh8+ Ke4 64. Qh7+ Kf3 65. Qxb7+ Kf2 66. Qg2+ Ke1 67. Qh1+ Ke2 68. Qc6 Qf3 69. Qxf3+ Kxf3 70. c4 bxc4
  71. a4 Ke4 72. Kh3 Ke5 73. a5 Kd5 74. Kg4 Kc6 75. Kxg5 Kb5 76. Kf4 Kxa5 77. Ke4 Kb4 78. g4 c3 79. bxc3+
  Kxc3 80. g5 d5+ 81. Ke5 d4 82. g6 d3 83. g7 d2 84. g8=Q d1=Q 85. Qg5 0-1
themes: activity, centralisation
stars: 2
task: Save the rook.
solution: 31. Re4
text: |
  In the centre the rook is protected by a pawn and blockades e5, and [the position is
  balanced]{Re4 keeps the game level}. It looks equally safe after `31. Rc4?`, but `31... Bb5` skewers it
  to its partner and [wins a rook for a bishop]{Rc4 loses the exchange}.
editions:
  v3:
    ask: scores, choice
    candidates: Re4, Rc4, Rg4
