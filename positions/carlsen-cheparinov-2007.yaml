title: A bishop wakes at move thirty-six
fen: 6k1/p3p3/6Pp/1pp5/6P1/2P5/PP2K3/r3NB2 w - - 5 36
game:
  white: Carlsen, Magnus
  black: Cheparinov, Ivan
  event: Khanty-Mansiysk
  year: 2007
played: Bg2
continued: |
  36...  c4 37. a3 Rb1 38. Be4 Rxb2+ 39. Nc2 Kg7 40. Ke3 Rb3 41. Kd2 Kf6 42. Nd4 Rxa3 43. Nxb5 Ra5 44. Nc7
  Kg7 45. Ne6+ Kh8 46. Ke3 Ra1 47. Kd4 a5 48. Bc6 a4 49. Be8 Rg1 50. g5 a3 51. Bf7 Rxg5 52. Nxg5 hxg5
  53. Bxc4 Kg7 54. Kd3 Kxg6 55. Kc2 g4 56. Kb3 Kf5 57. Kxa3 g3 58. Bf1 e5 59. Kb3 Kf4 60. Bg2 Ke3 61. Kc4
  Kf2 62. Be4 1-0
themes: activity, development, fork
text: |
  White has two pieces for a rook, but they are huddled on the back rank while the rook attacks his
  queenside. Passive defence is playable, but `36. a3 Ra2 37. Kd2 Rxb2+` [costs a pawn
  anyway]{a3 loses a pawn}.

  Carlsen's **`36. Bg2`** appears to ignore the matter. In fact it defends a2 by tactics, since
  `36... Rxa2?? 37. Bd5+` forks king and rook. Black needs a preparatory move, and Cheparinov chose
  **`36... c4`**. After the engine's `36... e6 37. Bc6 Rxa2 38. Nd3` both white pieces have come into play
  and [the chances are equal]{Bg2 keeps the game level}. The diagonal matters: `36. Bh3?`, behind its own
  pawn, [loses]{Bh3 leaves White lost}. Against a raiding rook, activity is a better defence than trying
  to guard everything.
notes:
  V: |
    The formula believes that a2 is lost and pays up willingly. The bishop is leaving its starting
    square, so it collects {V.D} points for development and {V.A(Bg2)} for new squares, and
    {V picks Bg2}.
  V2: |
    The bishop move [gains more mobility than the knight's]{V2.B(Bg2) > V2.B(Nd3)}, but the fork that
    protects a2 is beyond the score. {V2 picks Nd3} for its attack on c5, a fraction ahead of the
    passive pawn move.
