fen: rnbqk2r/pp3p2/4p1pp/2ppP3/3P2Q1/2PB4/P1PK1PPP/R5NR w kq - 0 11
game:
  white: Belavenets, Sergey
  black: Chistiakov, A.
  year: 1938
played: Nf3
continued: |
  11...  Nc6 12. Rhb1 Qc7 13. Qh4 Bd7 14. Qf6 Rg8 15. h4 Rc8 16. h5 gxh5 17. Qxh6 cxd4 18. cxd4 Nxd4
  19. Nxd4 Qc3+ 20. Ke3 Rc4 21. Qf4 Rg4 22. Ne2 Re4+ 0-1
ask: quadrant
stars: 3
text: |
  {The pawn on d4 attacks the pawn on c5}, [which has no defender]{the pawn on c5 is undefended}. But only
  {Φ.N(Q3)} moves end in Q3, against {Φ.N(Q2)} in Q2, and one pawn does not make up the difference.
