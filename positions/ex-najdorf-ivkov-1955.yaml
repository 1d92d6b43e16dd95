fen: r1b1r1k1/1p1n2bp/1qpp2p1/p4p2/2PNP1n1/1P5P/P3NPP1/1RBQRBK1 b - - 2 16
game:
  white: Najdorf, Miguel
  black: Ivkov, Borislav
  year: 1955
played: Nxf2
continued: |
  17. Kxf2 Rxe4 18. Bb2 Nc5 19. Kg1 Ne6 20. Kh1 Nxd4 21. Nxd4 Rxd4 22. Bxd4 Qxd4 23. Qxd4 Bxd4 24. Rbd1 c5
  25. Re8+ Kf7 26. Rde1 Be5 27. Rd8 b6 28. Bd3 h5 29. Bc2 Ke7 30. Rh8 Kf7 31. Rd8 Ke7 32. Rh8 Kf7 1/2-1/2
ask: loose, quadrant
stars: 3
text: |
  [A pawn attacks the knight on g4]{the pawn on h3 attacks g4}, and [the pawn on e4 has no guard]{the pawn
  on e4 is undefended} while White's knight blocks the e-file. The squares g4 and e4 are both in Q4, so the
  values add, whatever the colour. On f5 it is [two against one]{f5 is attacked twice and defended once}.
