title: Queen or bishop?
fen: 1Q6/3k2p1/1p3q2/pPp1p3/2P1b2P/P1B1P1K1/6P1/8 w - - 9 42
game:
  white: Carlsen, Magnus
  black: Almási, Zoltán
  event: Kemer
  year: 2007
played: Qxe5
continued: |
  42...  Qxe5+ 43. Bxe5 g6 44. Bf6 a4 45. Be5 Bd3 46. Kf4 Bxc4 47. Kg5 Ke6 48. Bc7 Kf7 49. Bxb6 Bxb5
  50. Bxc5 Bf1 51. g4 Bd3 52. Kf4 Ke6 53. e4 Be2 54. Bd4 Bd1 55. Bh8 Be2 56. Kg5 Kf7 57. h5 gxh5 58. gxh5
  Bf3 59. e5 Ke6 60. Bf6 Be4 61. Kf4 Bc2 62. h6 Kd5 63. Ke3 Bg6 64. Kd2 Ke6 65. Kc3 Kd7 66. Kb4 Bc2
  67. Kb5 Ke6 68. Kc6 Bg6 69. Kc7 Bf5 70. Kd8 Kf7 71. Bg7 Bg6 72. Kd7 Bf5+ 73. Kd6 Bg4 74. Bf6 Bf5 75. Bg5
  Bg4 76. Bf4 Bf5 77. e6+ Bxe6 78. h7 Kg7 79. Kxe6 Kxh7 80. Kd5 Kg6 81. Kc6 Kf5 82. Kd5 1-0
themes: material, capture
text: |
  Queen and bishop can both win the pawn on e5, and the count promises the same profit to each. To
  choose between them, look at the other end of the board. {Black threatens Qg6+}, joining his bishop in
  an attack on g2, and White's dark-squared bishop can do nothing about that.

  `42. Bxe5` hits the queen and keeps White's own near the black king, but it is Black who gives the
  checks. After `42... Qg6+ 43. Kf4 Qf5+ 44. Kg3` [the game is drawn]{Bxe5 keeps the game level} by
  repetition. Carlsen's **`42. Qxe5`** comes home in time, attacking queen and bishop together.
  Following `42... Qxe5+ 43. Bxe5` the opposite-coloured bishops give Black hope, but he is two pawns
  down and [only White can play for a win]{Qxe5 leaves White better}.
notes:
  V: |
    Each capture has *M* = {V.M(Qxe5)}, so the smallest term has the casting vote. The queen gains
    {V.A(Qxe5)} squares on e5 and the bishop {V.A(Bxe5)}, and {V picks Qxe5}.
  V2: |
    Either capture wins a pawn, makes a threat and allows the check on g6. The queen [travels further
    towards the centre]{V2.C(Qxe5) > V2.C(Bxe5)}, which gives her the verdict by less than a point.
editions:
  v3:
    task: |
      White can take the pawn on e5 in two ways, or give a check. Which is best?
    candidates: Qxe5, Bxe5, Qa7+
    text: |
      The two captures win the same pawn. The bishop comes in by one ring and the queen by three, all the way
      from the edge, and [that is the whole difference]{S.C decides for Qxe5 over Bxe5} between their scores.

      It is a real one, because the queen is needed at home. {Black threatens Qg6+}, joining his bishop in an
      attack on g2, and White's bishop is on the wrong colour to help. After `42. Bxe5?! Qg6+ 43. Kf4 Qf5+
      44. Kg3` Black [draws by repetition]{Bxe5 keeps the game level}. Going further astray with `42. Qa7+??
      Kc8` [even loses]{Qa7+ leaves White lost}.

      Carlsen's **`42. Qxe5!`** attacks queen and bishop together. After **`42... Qxe5+ 43. Bxe5`** he was two
      pawns up. The bishops of opposite colours gave Black good hope of a draw, and it took another 39 moves
      to beat him.
