title: An exchange for a pin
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
  attacked, and the easy answer is `13... Bxe2+ 14. Nxe2`. That brings out a white piece, exchanges an
  active black one and [leaves the game level]{Bxe2+ keeps the game level}.

  **`13... Rxe2`** keeps the bishop, which is the piece that pins. White must recapture with the knight,
  and after `14. Nxe2 Nd4` it is stuck in front of his queen and attacked twice. King and queen are
  useless guards against minor pieces: `15. Rb1 Bxe2+ 16. Qxe2 Nxe2` is the engine's own line, and
  [Black is winning]{Rxe2 leaves Black winning}. Counting stops at a rook for a bishop. In any exchange,
  consider what will be left on the board.
notes:
  V: |
    An even trade with a safe check attached is just what the formula likes: {V picks Bxe2+} with
    {V(Bxe2+)}. The second attack on e2 needs a quiet move, which lies beyond it.
  V2: |
    The knight's jump to d4 captures nothing, so the calculation ends before it, with Black the exchange
    down. {The safety check rejects Rxe2}, and the easy trade with check heads the table.
  Phi: |
    The bishop on g4 is at stake, and {Φ points to Q4}, home of both captures.
  S: |
    Right square, wrong piece: {S prefers Bxe2+ to Rxe2}, since one gives check and the other appears to
    shed the exchange.
