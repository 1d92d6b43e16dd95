fen: 2r1k1r1/2pn1pP1/1p5p/p4P2/3N3B/P1P5/2q3PP/R4RK1 b - - 2 22
game:
  white: Lilienthal, Andor
  black: Capablanca, José Raúl
  event: Hastings
  year: 1934
played: Qe4
continued: |
  23. Rae1 Nc5 24. Rxe4+ Nxe4 25. Re1 Rxg7 26. Rxe4+ Kd7 1-0
ask: loose
stars: 3
text: |
  {The queen on c2 attacks the pawn on c3}, [which has no defender]{the pawn on c3 is undefended}. {The
  rook on g8 attacks the pawn on g7}, [which has no defender]{the pawn on g7 is undefended}. {The knight
  on d4 attacks the queen on c2}, [which has no defender]{the queen on c2 is undefended}. The pawn on f5
  is [attacked once and defended twice]{f5 is attacked once and defended twice}, and is safe.
