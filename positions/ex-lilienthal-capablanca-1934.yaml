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
  [The knight attacks the queen]{the knight on d4 attacks c2}. Do not stop there: she attacks [the unguarded
  pawn on c3]{the pawn on c3 is undefended}, and the rook on g8 attacks [the one in front of it]{the pawn on
  g7 is undefended}. The pawn on f5 has [two guards]{f5 is attacked once and defended twice}.
