fen: 1k1n2r1/pppqn1r1/PP2bp2/3p2p1/3P3p/R1PB3P/2Q2PPN/4RNK1 b - - 0 21
game:
  white: Grau, Roberto
  black: Nimzowitsch, Aron
  event: San Remo
  year: 1930
played: cxb6
continued: |
  22. axb7 Nec6 23. Bb5 g4 24. hxg4 Bxg4 25. Qd2 Qd6 26. Ra2 Be2 0-1
ask: scores
stars: 1
candidates: cxb6, bxa6, Qc6
text: |
  Both captures take a pawn. After `21... cxb6` Black [keeps it]{S.M(cxb6) = 1}, while after `21... bxa6??`
  White can take back on a6, so *M* is {S.M(bxa6)}. By the count `21... Qc6??` [neither wins nor loses
  anything]{S.M(Qc6) = 0}. In truth the last two are far worse than they score, because each allows the
  b-pawn to take on a7 with check.
