title: Count the attackers
fen: r2qk2r/pp1b1n1p/3b2p1/2nPp3/1B2P3/Q2B4/P3N1PP/2R2R1K w kq - 0 22
game:
  white: Anderssen, Adolf
  black: Staunton, Howard
  event: London
  year: 1851
played: Bxc5
continued: |
  22...  Bxc5 23. Qxc5 Qe7 24. Qc7 Nd6 25. Qa5 h5 26. Rc7 Rf8 27. Rfc1 a6 28. Nd4 Rc8 29. Ne6 Rxc7
  30. Rxc7 Rf7 31. Qb6 Rf6 32. h3 g5 33. Qb2 Nb5 34. Bxb5 axb5 35. Qxe5 h4 36. Rxb7 Rf1+ 37. Kh2 Qf6
  38. Rb8+ Ke7 39. d6+ Kf7 40. Rf8+ Kg6 41. Rxf6+ Rxf6 42. Qxg5+ Kf7 43. Qg7+ Kxe6 44. Qe7# 1-0
themes: material, capture
stars: 2
task: White is a piece down. Put that right.
solution: 22. Bxc5 Qb6 23. Bxd6 Qxd6
text: |
  Bishop, rook and the queen behind the bishop all bear on c5, against one defender, so
  {22. Bxc5 wins a piece}. Begin with the cheapest attacker: `22. Rxc5?` puts a rook where a bishop can
  take it, and [loses]{Rxc5 leaves White lost} to `22... a5`.
editions:
  v3:
    ask: scores, choice
    candidates: Bxc5, Rxc5, Bc4
