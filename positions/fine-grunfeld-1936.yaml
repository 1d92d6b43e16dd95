title: Back to the middle
fen: 8/p4p2/2N1k3/6r1/5p2/7P/KP6/3R4 w - - 0 41
game:
  white: Fine, Reuben
  black: Grünfeld, Ernst
  event: Amsterdam
  year: 1936
played: Nd4+
continued: |
  41...  Kf6 42. Rf1 Ra5+ 43. Kb1 Ra4 44. Nf3 Re4 45. Re1 Re6 46. Rxe6+ fxe6 47. Kc2 e5 48. Kd3 Kf5
  49. Nd2 Kg5 50. Ke4 Kh4 51. Kxe5 Kxh3 52. Kxf4 1-0
themes: activity, centralisation, check
text: |
  White has a knight for a pawn, and only two pawns of his own left to win with. Taking another on a7
  looks like progress, but the knight has been guarding a5. {41. Nxa7 loses material} to
  `41... Ra5+ 42. Kb3 Rxa7`, and the win has gone with the piece.

  Fine went the other way. **`41. Nd4+`** brings the knight to the middle, where the rook protects it,
  and gains a move by the check. In the engine's line,
  `41... Kf6 42. Rf1 Rg2 43. Rxf4+`, White has removed the pawn that
  mattered, the advanced passed one, and [is winning]{Nd4+ leaves White winning}.
notes:
  V: |
    The formula does not see the fork, but it dislikes the square: on a7 the knight sees so little that
    its activity is {V.A(Nxa7)}. That pulls the capture below the safe check, and {V picks Nd4+}.
  V2: |
    {V2 picks Re1+}, believing that the pawn on a7 can be collected afterwards. Fine's check [loses
    mobility]{V2.B(Nd4+) < 0} by blocking the rook's file. At least {the safety check rejects Nxa7}.
editions:
  v3:
    title: A knight for a pawn
    task: |
      Fine has an extra knight, but only two pawns left to win with. Should he take on a7?
    candidates: Nd4+, Nxa7, Rd4
    text: |
      No. The knight has been guarding a5, and `41. Nxa7?? Ra5+ 42. Kb3 Rxa7` throws away the piece and the
      win. The count cannot see a fork, and [believes that the pawn is free]{S.M(Nxa7) = 1}. Even so the
      capture comes last, and the check, which is worth [a little more than a pawn]{S.alpha > 1}, comes first.

      `41. Rd4` is sound, and goes after the pawn that matters, on f4. Fine's **`41. Nd4+`** is [better
      still]{the engine prefers Nd4+ to Rd4}, since it brings the knight back under the rook's protection
      without losing a move. After **`41... Kf6 42. Rf1`** he was attacking f4 anyway. He exchanged rooks, and
      his king collected that pawn on move 52.
