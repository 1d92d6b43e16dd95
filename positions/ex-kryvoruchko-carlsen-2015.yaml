fen: 5rk1/1q4p1/2n2n1p/1p2p3/2pPP3/3P1N1P/1PQN2P1/R5K1 b - - 1 25
game:
  white: Kryvoruchko, Y.
  black: Carlsen, Magnus
  event: Berlin
  year: 2015
played: Nb4
continued: |
  26. Qc3 Nxd3 27. Nxc4 Qxe4 28. Ncxe5 Qe3+ 29. Kh2 Nxe5 30. Nxe5 Qxc3 31. bxc3 Nd5 32. Rc1 Rf2 33. c4
  bxc4 34. Nxc4 Rf4 35. Rd1 Nc3 36. Rd2 Nb5 37. Kg3 Rxd4 38. Rxd4 1/2-1/2
ask: loose
stars: 3
text: |
  Take the centre one square at a time. It is [two against one on d4]{d4 is attacked twice and defended
  once}, [the same on e5]{e5 is attacked twice and defended once}, and [three against one on c4]{c4 is
  attacked three times and defended once}. The pawn on e4 is [amply guarded]{e4 is attacked once and
  defended three times}.
