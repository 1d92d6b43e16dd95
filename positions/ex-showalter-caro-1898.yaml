fen: r3k2r/1bpqnpb1/p1np3p/3N2p1/Pp1PP2B/1B3N2/1P3PPP/R2Q1RK1 w kq - 0 15
game:
  white: Showalter, Jackson
  black: Caro, Horatio
  event: Vienna
  year: 1898
played: Bg3
continued: |
  15...  g4 16. Nh4 Nxd4 17. Nxe7 Qxe7 18. Re1 Be5 19. Nf5 Nxf5 20. exf5 h5 21. Rc1 c6 22. f4 gxf3
  23. Qxf3 Rc8 24. f6 Qc7 25. Bxe5 dxe5 26. Rc5 Kf8 27. Rcxe5 c5 28. Qg3 Rh7 29. Re8+ Rxe8 30. Qg8+ Kxg8
  31. Rxe8# 1-0
ask: scores
stars: 1
candidates: Bg3, Nxb4, Bc4
text: |
  `Bg3` [leaves nothing loose]{S.M(Bg3) = 0}. `Nxb4` takes a pawn and leaves the knight on b4 and the
  bishop on h4 loose, so *M* is {S.M(Nxb4)}. `Bc4` leaves the bishop on h4 loose, so *M* is {S.M(Bc4)}.
