title: The smaller capture
fen: 8/4bnk1/5pp1/4p3/p2B3P/Pp4Pb/8/2R1R1K1 b - - 0 49
game:
  white: Carlsen, Magnus
  black: Aronian, Levon
  event: Moscow
  year: 2011
played: Bxa3
continued: |
  50. Ra1 Bb4 51. Reb1 exd4 52. Rxa4 Bc5 53. Ra5 Bb6 54. Rb5 Bc7 55. R5xb3 Be5 56. Kf2 Nd6 57. Kf3 Be6
  58. Ra3 Bd5+ 59. Ke2 Nb5 60. Ra5 Nc3+ 61. Kf2 d3 62. Rxd5 Nxd5 63. Rb7+ Bc7 64. Kf3 Kh6 65. Rb3 Bxg3
  66. Rxd3 Nf4 67. Rd8 Nh5 68. Kg4 f5+ 69. Kh3 Be5 70. Ra8 Bf6 71. Ra6 Kg7 72. Ra7+ Kf8 73. Rb7 Be7
  74. Ra7 Kf7 75. Ra6 Nf6 76. Kg3 Ne4+ 77. Kh3 Bc5 78. Rc6 Bd6 79. Ra6 Kg7 80. Ra8 Be5 81. Ra7+ Kh6
  82. Rb7 Nf6 83. Re7 Ng4 84. Ra7 Bf6 85. Rf7 Kh5 0-1
themes: material, capture, promotion
text: |
  A pawn can take a bishop, or a bishop can take a pawn. The bigger prize is an illusion, since the pawn on
  e5 is all that stands between White's rook and the unguarded bishop on e7. `49... exd4? 50. Rxe7` is only
  a trade, and it lets the rooks in: after `50... Kf8 51. Rb7` [Black is losing]{exd4 leaves Black lost}.

  Aronian played **`49... Bxa3`**. His bishop leaves the dangerous file, attacks a rook and removes the last
  obstacle to the queenside pawns, while White's bishop still hangs. Carlsen tried **`50. Ra1`** and lost.
  After the engine's `50. Bc5 Bxc5+ 51. Rxc5 b2 52. Rb5 a3` the two passed pawns are more than the rooks can
  manage, and [Black is winning]{Bxa3 leaves Black winning}.
notes:
  V: |
    The material term looks at the whole board after the move, so it notices e7. Taking the bishop gives
    *M* = {V.M(exd4)} and taking the pawn *M* = {V.M(Bxa3)}, and {V picks Bxa3}.
  V2: |
    Taking the bishop [resolves to no gain]{V2.R(exd4) <= 0}, since e7 falls in return. The capture on
    a3 keeps its pawn and adds {V2.T} for attacking the rook on c1.
editions:
  v3:
    title: Minor pieces against rooks
    task: |
      Aronian has two minor pieces and two pawns for Carlsen's two rooks. Find both loose white pieces and
      add up *U* for their quadrant. Which would you take?
    candidates: Bxa3, exd4, Bd6
    text: |
      The pawn on e5 attacks the bishop on d4, and Black's bishop attacks the pawn on a3. Both stand on
      White's queenside, which is Black's Q3, so *U* there is {Φ.U(Q3)}. Black has just {Φ.N(Q3)} moves into
      that quadrant, few enough to examine every one.

      The obvious one is `49... exd4?`. Before you play it, ask what the pawn was doing on e5. It was
      closing the e-file, and {the bishop on e7 is undefended}. After `50. Rxe7` Black has only traded
      bishops, and he has let a rook on to the seventh rank, from where it can get behind his pawns:
      `50... Kf8 51. Rb7`, and [Black is lost]{exd4 leaves Black lost}.

      A player who sees this may want to prepare the capture with `49... Bd6?`, in Q1. That is too slow.
      White answers `50. Bb2`, when his bishop is safe, defends a3 and blocks the b-pawn. Nothing is loose
      any more, and [White is better]{Bd6 leaves Black worse}.

      Aronian took the smaller prize with **`49... Bxa3!`**. His bishop leaves the e-file with gain of time,
      for {then the bishop on a3 attacks the rook on c1}, and the bishop on d4 is still attacked. Black also
      has two connected passed pawns. In the engine's line, `50. Bc5 Bxc5+ 51. Rxc5 b2 52. Rb5 a3`, they tie
      down both rooks and [Black is winning]{Bxa3 leaves Black winning}.

      Carlsen preferred to give up the bishop: **`50. Ra1 Bb4 51. Reb1 exd4 52. Rxa4`**. He won both
      queenside pawns, but Aronian's minor pieces were too much for the rooks, and Black won on move 85.
