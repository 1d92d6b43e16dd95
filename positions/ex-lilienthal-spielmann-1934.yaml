fen: rnb1k2r/pp1n3p/4p1pb/2ppPpB1/3P3P/2N5/PPP2PP1/R3KBNR b KQkq - 1 11
game:
  white: Lilienthal, Andor
  black: Spielmann, Rudolf
  event: Sitges
  year: 1934
played: Bxg5
continued: |
  12. hxg5 a6 13. f4 cxd4 14. Nce2 Nc6 15. Nf3 d3 16. cxd3 Nc5 17. Kd2 Bd7 18. Rc1 b6 19. Ned4 Nxd4
  20. Nxd4 a5 21. Be2 O-O 22. Ke3 Rac8 23. g4 fxg4 24. Rhg1 Rf7 25. Bxg4 Rcf8 26. Rgf1 h5 27. Bh3 Rc8
  1/2-1/2
ask: scores
stars: 2
candidates: Bxg5, Nxe5, Nc6
text: |
  {The bishop on h6 is undefended}, and White's bishop attacks it. `11... Bxg5` is an even trade, so *M* is
  {S.M(Bxg5)}. `11... Nc6??` forgets the bishop and is charged for it in full. `11... Nxe5??` takes a pawn
  and leaves both the knight and the bishop loose. Only one of them counts, and *M* is {S.M(Nxe5)}.
