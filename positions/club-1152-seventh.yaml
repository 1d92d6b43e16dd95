title: Three ways to take a pawn
fen: 5r1k/p2R2p1/1p5p/7r/3B1p2/1P3P1P/P4PK1/8 w - - 2 32
game:
  event: Rated 1152 against 1171, Lichess
  year: 2026
  result: 1-0
played: Rxa7
continued: |
  32... Rff5 33. Bxg7+ Kg8 34. Bd4 Rfg5+ 35. Kh2 Rh4 36. Bxb6 Rgh5 37. Kg2 Rg5+ 38. Kf1 Rxh3 39. Bd8 Rd5 40.
  Kg2 Rhh5 41. Bc7 Rd1 42. Bxf4 Rf5 43. Bxh6 Rh5 44. Bf4 Rd4 45. Be3 Rdh4 46. Kg3 Rh1 47. b4 Rf5 48. f4 Rg1+
  49. Kf3 Rh1 50. Kg4 Rf6 51. Bd4 Rg6+ 52. Kf5 Rhh6 53. b5 Kf8 54. b6 Rxb6 55. Bxb6 Rxb6 56. Ke5 Ke8 57. f5
  Rb5+ 58. Ke6 Rb6+ 59. Kd5 Rb5+ 60. Ke4 Rb4+ 61. Kd5 Rb5+ 62. Kc6 Rxf5 63. a4 Rf6+ 64. Kd5 Rf5+ 65. Ke4
  Rxf2 66. a5 Re2+ 67. Kd3 Ra2 68. Kc4 Kd8 69. Kb5 Kc8 70. Rh7 Rb2+ 71. Ka6 Rc2 72. Kb6 1-0
themes: check, fork
task: |
  White has only a bishop against Black's second rook, but his pieces are active. Two black pawns are loose.
  Which does he take, and with what?
candidates: Bxg7+, Rxa7, Rxg7
text: |
  All three captures win a pawn by the count, and only one gives check. Look at that one first, and you will
  see that `32. Bxg7+!` attacks the rook on f8 as well. After `32... Kg8 33. Bxf8 Kxf8 34. Rxa7` White has a
  winning rook ending.

  `32. Rxg7?` threatens a discovered check, but `32... Rg8!` pins the rook. White took the free pawn with
  **`32. Rxa7?`**, and Black moved his rook by **`32... Rff5?`**. The check on g7 came a move too late to fork
  anything, and the game lasted another forty moves.
