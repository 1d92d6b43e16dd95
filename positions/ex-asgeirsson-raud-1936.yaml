fen: r3r1k1/1p2qpp1/p1p4p/2P5/1P1p3n/P4N1b/3QBK1P/R2N1R2 w - - 4 22
game:
  white: Asgeirsson, Asmundur
  black: Raud, Ilmar
  event: Munich
  year: 1936
played: Rg1
continued: |
  22...  Rad8 23. Rg3 d3 24. Bxd3 Nxf3 25. Rxf3 Qh4+ 26. Rg3 Rxd3 27. Qxd3 Qf4+ 28. Qf3 Qd2+ 29. Kg1 Re1+
  0-1
ask: loose, quadrant
stars: 2
text: |
  [A bishop attacks the rook on f1]{the bishop on h3 attacks f1}, and knight and queen attack [the unguarded
  pawn on d4]{the pawn on d4 is undefended}. Q1 has more moves, but [a rook counts for far more than a
  pawn]{Φ prefers Q2 to Q1}.
