title: Let the knight go
fen: 6k1/7p/3B2n1/3P4/4P3/pp6/N4KPP/8 w - - 0 44
game:
  white: Van Wely, Loek
  black: Sutovsky, Emil
  event: Dortmund
  year: 2005
played: Bxa3
continued: |
  44...  bxa2 45. Bb2 Nf4 46. Bc3 Kf7 47. g3 Nd3+ 48. Ke3 Nb4 49. Kd4 Nc2+ 50. Kd3 Ne1+ 51. Ke2 Nc2
  52. Kd2 Nb4 53. Ba1 Na6 54. Kc3 Nc5 55. e5 Ke7 56. Kc4 Nd7 57. Kb5 h5 58. Kc6 Nb8+ 59. Kb5 Nd7 60. h3
  Nf8 61. Kc6 Nd7 62. g4 hxg4 63. hxg4 Nb8+ 64. Kb5 Nd7 65. g5 Nf8 66. Kc6 Ng6 67. e6 Nf4 68. Bf6+ Ke8
  69. g6 Nxg6 70. d6 Ne7+ 71. dxe7 1-0
themes: promotion, defence
text: |
  {White is a piece and a pawn up}, his knight is attacked, and every move with it loses. Two connected
  pawns on the sixth rank are too much for it: `44. Nc3? a2` or `44. Nc1? b2`, and Black makes a queen and
  [wins]{Nc1 leaves White lost}. The bishop cannot help from e5, which the black knight guards.

  Van Wely let the knight go with **`44. Bxa3!`**. After **`44... bxa2 45. Bb2`** one pawn has gone and the
  other is stopped a square short, while White's own pair in the centre is ready to advance and [win the
  game]{Bxa3 leaves White winning}. To the count a pawn on b3 is worth the same as one on h7. Once pawns
  get this far, work out how you will stop them before you think about keeping your pieces.
notes:
  V: |
    The three safe knight moves are ranked by the squares they gain, and {V picks Nc3}. A promotion for
    the opponent is no capture, so the material term never sees it coming.
  V2: |
    {The safety check rejects Nc1}, where the b-pawn advances with an attack on the knight, but [passes
    the jump to c3]{the safety check passes Nc3}, which loses to a quiet push. The winning move [scores
    badly]{V2(Bxa3) < V2(Nc3)} for giving up a piece.
