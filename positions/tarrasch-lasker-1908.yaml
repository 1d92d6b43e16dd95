title: Out of a fork with check
fen: 6k1/1p3pp1/1n1r1q1p/1N2P3/pp3P2/2P1RQ2/P6P/6K1 b - - 0 28
game:
  white: Tarrasch, Siegbert
  black: Lasker, Emanuel
  event: World Championship
  year: 1908
played: Qg6+
themes: check, in-between move
text: |
  A pawn attacks queen and rook, and `Qg6+` gains the time to save them both.
