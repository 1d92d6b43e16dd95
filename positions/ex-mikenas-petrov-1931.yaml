fen: r4rk1/pbqpb1pp/1p2p3/n4p2/N1P5/1Q2PN2/PP2BPPP/2RR2K1 w - - 6 16
game:
  white: Mikėnas, Vladas
  black: Petrov, L.
  year: 1931
played: Qd3
continued: |
  16...  Rad8 17. c5 bxc5 18. b4 c4 19. Qc3 Bc6 20. Nb2 Bxf3 21. gxf3 Bf6 22. Qc2 Rb8 23. Nd3 d5 24. Nf4
  Rfe8 25. bxa5 g5 26. Nh5 Be5 27. f4 gxf4 28. exf4 Bxf4 29. Nf6+ Kh8 30. Nxe8 Rxe8 31. Qc3+ e5 32. Rb1
  Qg7+ 33. Kf1 Bxh2 34. Ke1 d4 35. Qxc4 e4 36. Rxd4 Qg1+ 37. Bf1 e3 38. Rb2 exf2+ 39. Kd1 Be5 40. Qb5 Kg8
  41. Re2 1-0
ask: loose, quadrant
stars: 1
text: |
  {The knight on a5 attacks the queen on b3}. She is defended, but *U* takes her full value all the same.
