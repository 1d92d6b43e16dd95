title: Two rooks, one knight
fen: 5k2/1p3pb1/4p3/pP1rP3/4RP2/P5P1/2r1N3/R6K b - - 0 37
game:
  white: Alekhine, Alexander
  black: Mikėnas, Vladas
  event: Kemeri
  year: 1937
played: Rdd2
continued: |
  38. Re1 Ke8 39. a4 Bf8 40. Kg2 Bb4 41. Kh3 Ra2 42. Kg4 Rdb2 43. Rc1 Rxe2 44. Rc8+ Ke7 45. Rec4 f5+
  46. exf6+ Kxf6 47. R4c7 e5 48. Rxb7 exf4 49. gxf4 Rg2+ 50. Kf3 Rgf2+ 51. Ke3 Rae2+ 52. Kd3 Re6 53. Rc6
  Rf3+ 54. Kd4 Rxf4+ 55. Kd5 Rf5+ 56. Kd4 Rxc6 57. bxc6 Ke6 58. Rb5 Rxb5 59. axb5 Kd6 60. Kc4 Kc7 61. Kb3
  Kb6 62. Kc4 Bd6 63. Kd5 Bc7 0-1
themes: poisoned capture, fork
text: |
  Nothing defends b5, and a player who only counts will take it. Before you do, look at where the rooks
  would stand. On b5 and c2 they are both a knight's move from d4, and `37... Rxb5? 38. Nd4` forks them.
  After `38... Rbc5 39. Nxc2 Rxc2` [Black has paid too much for his pawn]{Rxb5 loses material}, and
  [the ending is lost]{Rxb5 leaves Black lost}.

  Mikėnas played **`37... Rdd2`**, [the engine's choice too]{the engine prefers Rdd2}. The doubled rooks
  attack the knight, and after **`38. Re1`** both white rooks are occupied in guarding it. There is a quick
  test for such accidents: a knight can fork only pieces on squares of the same colour, and b5 and c2
  are both light.
notes:
  V: |
    No black piece can be captured at a profit straight after the pawn is taken, so *M* = {V.M(Rxb5)} and
    {V picks Rxb5}. The fork is a quiet move, and quiet replies are never examined.
  V2: |
    The fork costs a rook for a knight, but Black has had a pawn, and the net loss is too small to sound
    the alarm: {the safety check passes Rxb5}. Doubling rooks [shows no pattern]{the scan misses Rdd2}.
