title: A rook for a pin
fen: r2qr1k1/pp3ppp/2n2n2/8/2P2Pb1/3P4/P1PBB1PP/R2Q1KNR b - - 1 13
game:
  white: Schulten, John
  black: Morphy, Paul
  event: New York
  year: 1857
played: Rxe2
continued: |
  14. Nxe2 Nd4 15. Qb1 Bxe2+ 16. Kf2 Ng4+ 17. Kg1 Nf3+ 18. gxf3 Qd4+ 19. Kg2 Qf2+ 20. Kh3 Qxf3+ 21. Kh4
  Ne3 22. Rg1 Nf5+ 23. Kg5 Qh5# 0-1
themes: pin, sacrifice
text: |
  Morphy is two pawns down, with a lead in development that will not last for ever. His bishop is
  attacked, and the easy answer is `13... Bxe2+? 14. Nxe2`. That brings out a white piece, exchanges an
  active black one and [leaves the game level]{Bxe2+ keeps the game level}.

  **`13... Rxe2!`** keeps the bishop, which is the piece that pins. White must recapture with the knight,
  and after **`14. Nxe2 Nd4`** it is stuck in front of his queen and attacked twice. King and queen are
  useless guards against minor pieces. After **`15. Qb1 Bxe2+`** Morphy had two pieces for the rook and [a
  winning attack]{Rxe2 leaves Black winning}. Counting stops at a rook for a bishop. In any exchange,
  consider what will be left on the board.
notes:
  V: |
    An even trade with a safe check attached is just what the formula likes: {V picks Bxe2+} with
    {V(Bxe2+)}. The second attack on e2 needs a quiet move, which lies beyond it.
  V2: |
    The knight's jump to d4 captures nothing, so the calculation ends before it, with Black a rook for
    a bishop down. {The safety check rejects Rxe2}, and the easy trade with check heads the table.
editions:
  v3:
    title: Two pawns for development
    task: |
      Morphy has given two pawns for a lead in development, and now his bishop on g4 is loose. Should he
      guard it, or capture on e2? If he captures, with which piece?
    candidates: Rxe2, Bxe2+, Qd7
    text: |
      Guarding the bishop with `13... Qd7?` gives White time for `14. h3`. The score likes `13... Bxe2+?`,
      an even trade with check, but `14. Nxe2` develops a white piece and [the game is level]{Bxe2+ keeps
      the game level}.

      {Φ} has found the right square, and the score takes on it with the wrong piece. It sees only [a rook
      given for a bishop]{S.M(Rxe2) = -2}, and never asks what is left behind. White's queen stands on the
      bishop's diagonal, so a knight that recaptures on e2 will be pinned.

      Morphy played **`13... Rxe2! 14. Nxe2 Nd4`**, attacking the knight again. King and queen are too
      valuable to defend it against two minor pieces. After **`15. Qb1 Bxe2+ 16. Kf2 Ng4+`** he had two
      pieces for the rook, and he gave mate on move 23.
