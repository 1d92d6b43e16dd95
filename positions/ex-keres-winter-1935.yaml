fen: rnb1k2r/pp3ppp/3b4/q2pN1B1/8/3B4/Pp3PPP/1R1Q1RK1 w kq - 1 13
game:
  white: Keres, Paul
  black: Winter, William
  event: Warsaw
  year: 1935
played: Nxf7
continued: |
  13...  Kxf7 14. Qh5+ g6 15. Bxg6+ hxg6 16. Qxh8 Bf5 17. Rfe1 Be4 18. Rxe4 dxe4 19. Qf6+ 1-0
ask: loose
stars: 2
text: |
  All three are attacked and have no defender: [the knight]{the knight on e5 is undefended} by the bishop,
  [the pawn on b2]{the pawn on b2 is undefended} by the rook, and [the pawn on a2]{the pawn on a2 is
  undefended}, the easiest to overlook, by the queen. The pawn on h7 is [guarded by the rook]{h7 is attacked
  once and defended once}.
