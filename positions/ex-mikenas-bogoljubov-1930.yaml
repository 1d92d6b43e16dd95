fen: r3k2r/p4ppp/2p1pnb1/q1b5/P1Q1P3/2N2P2/1P1B2PP/R3KB1R b KQkq - 2 14
game:
  white: Mikėnas, Vladas
  black: Bogoljubov, Efim
  event: Tallinn
  year: 1930
played: Qb6
continued: |
  15. a5 Bf2+ 16. Ke2 Qc5 17. Qxc5 Bxc5 18. Be3 Nd7 19. Rd1 Bb4 20. a6 f5 21. exf5 Bxf5 22. Kf2 Nb6
  23. Na2 Be7 24. Rc1 Kd7 25. b4 Nd5 26. b5 c5 27. Bxc5 Bg5 28. Rc4 Rhc8 29. Bd4 Bf6 30. Bxf6 gxf6 31. Be2
  Nb6 32. Rd1+ Ke7 33. Rxc8 Rxc8 34. Nb4 Rc7 35. Nc6+ Kf7 36. g4 Bg6 37. Rd8 Bc2 38. Rb8 Bb3 39. Rb7 Rd7
  40. Nxa7 Bd5 41. Rxb6 Rxa7 42. Rb8 1-0
ask: scores
stars: 1
candidates: Qb6, Rd8, Nh5
text: |
  By the count no material changes hands, and there is no check. `14... Qb6` goes one ring in, `14... Rd8`
  stays on the edge, and `14... Nh5` goes two rings out. The rings do not see that White's knight is ready
  to move and uncover an attack on the queen. `14... Nh5??` [loses]{Nh5 leaves Black lost} to that, and {the
  engine prefers Rd8 to Qb6}.
