title: A queen under attack
fen: 2R5/p2r2kp/P1pq2p1/2p1pp2/2P1Q3/2P3P1/4PPKP/8 w - - 0 33
game:
  white: Bacrot, Étienne
  black: Kramnik, Vladimir
  event: Dortmund
  year: 2005
played: Qxc6
continued: |
  33...  Qxc6+ 34. Rxc6 Kf7 35. f4 exf4 36. gxf4 Re7 37. Kf3 Ke8 38. Rxc5 Kd7 39. Re5 Rxe5 40. fxe5 g5
  41. c5 h6 42. c4 h5 43. h4 g4+ 44. Kf4 Ke6 45. c6 Ke7 46. c5 Ke6 47. c7 Kd7 48. e6+ Kxc7 49. e3 Kc6
  50. Ke5 g3 51. e7 Kd7 52. Kf6 g2 53. c6+ Kc7 54. e8=Q g1=Q 55. Qd7+ Kb6 56. c7 1-0
themes: material, capture
stars: 2
task: Where does the queen go?
solution: 33. Qxc6 Kh6 34. Qxc5
text: |
  The queen escapes by capturing, protected by the rook, and [a second pawn
  follows]{Qxc6 wins two pawns}. The counterattack `33. Rxc6?` is a miscount: after
  `33... fxe4 34. Rxd6 Rxd6` [White is a rook short]{Rxc6 loses a rook}.
editions:
  v3:
    ask: scores, choice
    candidates: Qxc6, Rxc6, Qf3
