title: Back from the edge
fen: 1B4k1/5pp1/pQ2p2p/P6n/4P1P1/2q2P1P/8/6K1 b - - 0 46
game:
  white: Bareev, Evgeny
  black: Karpov, Anatoly
  event: Dortmund
  year: 1995
played: Nf6
themes: activity, centralisation
text: |
  Karpov could take a pawn with `Qxf3`, but prefers to bring his knight into play with `Nf6`.
