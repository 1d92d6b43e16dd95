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
  {The pawn on f5 attacks the pawn on e4}, [which has no defender]{the pawn on e4 is undefended}. The
  knight on g4 is defended, but [its attacker on h3]{the pawn on h3 attacks g4} is worth less than it is.
  The pawn on f5 is [attacked twice and defended only once]{f5 is attacked twice and defended once}. More
  moves end in Q2, but [the loose material in Q4 outweighs them]{Φ prefers Q4 to Q2}.
