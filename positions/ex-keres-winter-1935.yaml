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
  {The queen on a5 attacks the pawn on a2}, [which has no defender]{the pawn on a2 is undefended}. {The
  bishop on d6 attacks the knight on e5}, [which has no defender]{the knight on e5 is undefended}. {The
  rook on b1 attacks the pawn on b2}, [which has no defender]{the pawn on b2 is undefended}. The pawn on
  h7 is [attacked once and defended once]{h7 is attacked once and defended once}, and is safe.
