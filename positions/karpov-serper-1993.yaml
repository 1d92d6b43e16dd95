title: The queen trade that wins more
fen: 2r3k1/pbr1qppp/1p3n2/4Qp2/1PPR4/P5P1/5PBP/3R2K1 w - - 0 24
game:
  white: Karpov, Anatoly
  black: Serper, Grigory
  event: Dortmund
  year: 1993
played: Qxe7
themes: capture, exchange
text: |
  The pawn grab `Qxf5` is tempting, but `Qxe7` draws a rook away from its post.
