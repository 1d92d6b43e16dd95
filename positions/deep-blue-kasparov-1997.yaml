title: A quiet moment against the machine
fen: 2k1rr2/pp1n2p1/2p1n1p1/3pP3/5qPP/P4NR1/1PP1QP2/1K1NR3 w - - 1 23
game:
  white: Deep Blue
  black: Kasparov, Garry
  event: New York
  year: 1997
  result: 1/2-1/2
played: Nc3
continued: |
  23... Ndc5 24. b4 Nd7 25. Qd3 Qf7 26. b5 Ndc5 27. Qe3 Qf4 28. bxc6 bxc6 29. Rd1 Kc7 30. Ka1 Qxe3
  31. fxe3 Rf7 32. Rh3 Ref8 33. Nd4 Rf2 34. Rb1 Rg2 35. Nce2 Rxg4 36. Nxe6+ Nxe6 37. Nd4 Nxd4
  38. exd4 Rxd4 39. Rg1 Rc4 40. Rxg6 Rxc2 41. Rxg7+ Kb6 42. Rb3+ Kc5 43. Rxa7 Rf1+ 44. Rb1 Rff2
  45. Rb4 Rc1+ 46. Rb1 Rcc2 47. Rb4 Rc1+ 48. Rb1 Rxb1+ 49. Kxb1 Re2 50. Re7 Rh2 51. Rh7 Kc4
  52. Rc7 c5 53. e6 Rxh4 54. e7 Re4 55. a4 Kb3 56. Kc1
themes: activity, centralisation
task: |
  Kasparov has given up a pawn for pressure on the f-file. Is anything loose? Find White's busiest quadrant,
  and a move in it.
candidates: Nc3, Ne3, h5
text: |
  Black attacks e5, f3 and g4, and each of them is defended often enough. All that contact is on the
  kingside, but White's pieces there are busy guarding one another. He has {Φ.N(Q2)} moves into Q2 and
  {Φ.N(Q1)} into Q1, where the knight on d1 is doing nothing.

  The computer brought it out with **`23. Nc3`**. On the kingside, `23. Ne3` would cut queen and rook off
  from e5, and `23. h5 gxh5 24. gxh5` leaves White with another pawn to look after. As usual when nothing is
  loose, [the differences are small]{loss(Ne3) < 0.75}. The game was drawn on move 56.
