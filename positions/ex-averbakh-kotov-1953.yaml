fen: 1r5k/1p2b2p/3p1n1r/p1pPpK2/2P1Pp2/5P2/PP1QNBR1/5R2 b - - 4 33
game:
  white: Averbakh, Yuri
  black: Kotov, Alexander
  event: Zurich
  year: 1953
played: Nd7
continued: |
  34. Rg5 Rf8+ 35. Kg4 Nf6+ 36. Kf5 Ng8+ 37. Kg4 Nf6+ 38. Kf5 Nxd5+ 39. Kg4 Nf6+ 40. Kf5 Ng8+ 41. Kg4 Nf6+
  42. Kf5 Ng8+ 43. Kg4 Bxg5 44. Kxg5 Rf7 45. Bh4 Rg6+ 46. Kh5 Rfg7 47. Bg5 Rxg5+ 48. Kh4 Nf6 49. Ng3 Rxg3
  50. Qxd6 R3g6 51. Qb8+ Rg8 0-1
ask: quadrant
stars: 2
text: |
  From d2 the queen attacks [the unguarded pawn on a5]{the pawn on a5 is undefended}. Q1 has {Φ.N(Q1)} moves
  and Q2 has {Φ.N(Q2)}, so [one pawn is enough to decide]{Φ prefers Q1 to Q2}.
