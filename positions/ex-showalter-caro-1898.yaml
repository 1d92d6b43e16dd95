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
  A pawn attacks the bishop on h4, and of the three only `15. Bg3` [attends to it]{S.M(Bg3) = 0}. After `15.
  Bc4?` White would get a pawn for the bishop, so *M* is {S.M(Bc4)}. `15. Nxb4?` takes a pawn but leaves two
  pieces loose. Only the worse loss counts, which is the whole knight, and *M* is again {S.M(Nxb4)}.
