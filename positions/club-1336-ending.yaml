title: A rook among the pawns
fen: 3r1rk1/8/R2P1pn1/p3p3/1p2P3/3P1NP1/6K1/1R6 b - - 2 34
game:
  event: Rated 1299 against 1336, Lichess
  year: 2026
  result: 1-0
played: f5
continued: |
  35. Rxa5 fxe4 36. dxe4 Rxd6 37. Nxe5 Nxe5 38. Rxe5 Rd2+ 39. Kh3 Kf7 40. Rxb4 Rh8+ 41. Kg4 Rg8+ 42. Rg5
  Rxg5+ 43. Kxg5 Rd6 44. g4 Rg6+ 45. Kf4 Kf6 46. Rb6+ Kf7 47. Rxg6 Kxg6 48. e5 Kf7 49. g5 Ke6 50. Kg4 Kxe5
  51. Kh5 Ke6 52. Kh6 Kf7 53. g6+ Kg8 54. g7 Kf7 55. Kh7 Ke8 56. g8=Q+ Kd7 57. Qg6 Kc7 58. Kg7 Kc8 59. Kf7
  Kb7 60. Ke7 Kb8 61. Qd6+ Ka7 62. Kd7 Kb7 63. Kd8 Ka7 64. Kc7 Ka8 65. Qa6# 1-0
themes: defence
task: |
  White's rook has come to a6. Find the loose pawn, and a way to save it.
candidates: Ra8, f5, Kf7
text: |
  The pawn is on a5. It cannot usefully advance, and no black piece seems able to reach it, so Black gave it
  up and struck in the centre with **`34... f5?`**. After **`35. Rxa5`** the pawns on e5 and b4 were weak as
  well, and both had gone by move 40. Bringing up the king with `34... Kf7` is a better way to lose it.

  There was no need to give it up. `34... Ra8!` attacks the rook, and guards the pawn through it: `35.
  Rxa5?? Rxa5`. If White exchanges by `35. Rxa8 Rxa8`, the other rook takes over, and stands behind the pawn
  where it belongs.
