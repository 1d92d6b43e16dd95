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
  The knight on c2 attacks [the rook on a1]{the rook on a1 is undefended}, and is itself [attacked by the
  king]{the king on d2 attacks c2}. Both are in Black's Q3, so their values add. White's knight on b5
  attacks [the unguarded pawn on d6]{the pawn on d6 is undefended}, which [just lifts Q1 into second
  place]{Φ prefers Q1 to Q2}.
