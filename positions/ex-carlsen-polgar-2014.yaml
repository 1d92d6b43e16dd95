fen: r1b2r2/1p4k1/3p2p1/pNpPp3/P1P1P3/3N1P2/1PnKB1PR/R7 b - - 2 30
game:
  white: Carlsen, Magnus
  black: Polgár, Judit
  event: Dubai
  year: 2014
played: Nxa1
continued: |
  31. Kc3 Ra6 32. Rh1 Bd7 33. Rxa1 Bxb5 34. cxb5 Raa8 35. b3 Rh8 36. b6 Rh2 37. Rg1 Ra6 38. Nb2 Rxb6
  39. Bb5 1-0
ask: loose, quadrant
stars: 3
text: |
  {The knight on c2 attacks the rook on a1}, [which has no defender]{the rook on a1 is undefended}. {The
  king on d2 attacks the knight on c2}, [which has no defender]{the knight on c2 is undefended}. {The
  knight on b5 attacks the pawn on d6}, [which has no defender]{the pawn on d6 is undefended}. More moves
  end in Q2, but [the loose material in Q3 outweighs them]{Φ prefers Q3 to Q2}.
