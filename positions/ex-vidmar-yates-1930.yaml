fen: 3r2k1/1b1nqppp/4p3/1p2P3/2pP4/r1P5/3N1PPP/1BRQ1RK1 w - - 3 20
game:
  white: Vidmar, Milan
  black: Yates, Frederick
  event: San Remo
  year: 1930
played: f4
continued: |
  20...  g6 21. Be4 Nb6 22. Bxb7 Qxb7 23. Qe1 Nd5 24. Ne4 Ra2 25. Qh4 Rda8 26. Rf2 Kg7 27. Rcf1 Qe7
  28. Qg3 Kh8 29. Ng5 Kg7 30. Ne4 Ra1 31. f5 exf5 32. Rxf5 b4 33. Rf2 R8a3 34. Nd6 Nxc3 35. Qg4 h5 36. Qc8
  Ne2+ 37. Kh1 Qe6 38. Qd8 Ra8 39. Qg5 Nxd4 40. Nxf7 Nf5 41. Nd6 Nxd6 42. exd6 b3 43. h3 b2 44. Qb5 c3
  45. Qb7+ Kg8 46. d7 Rd8 47. Qb4 Rxd7 48. Qxc3 Rxf1+ 49. Rxf1 Rb7 50. Rb1 Rb3 51. Qc2 Rb8 52. Qc3 Qb6
  53. Qc4+ Kg7 54. Qc3+ Kh7 55. Qe5 Rb7 56. Qe2 Qb4 57. Qf2 Qc3 58. Qg1 Kg7 59. Kh2 Qe5+ 60. Kh1 Rc7
  61. Qd1 Qf4 0-1
ask: quadrant
stars: 1
text: |
  Nothing is loose, so only the moves count: {Φ.N(Q2)} end in Q2, and {Φ.N(Q1)} in Q1.
