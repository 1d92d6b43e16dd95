fen: b2q1rk1/4nppp/4pn2/3p2N1/1b3PN1/1P1BP3/1B2Q1PP/5R1K b - - 5 21
game:
  white: Capablanca, José Raúl
  black: Illa, R.
  year: 1911
played: Ng6
continued: |
  22. Bxf6 gxf6 23. Nh6+ Kg7 24. Nhxf7 Qe8 25. Qh5 fxg5 26. Qh6+ Kg8 27. Nxg5 1-0
ask: loose, quadrant
stars: 1
text: |
  Knight and bishop attack f6, and [only the pawn defends it]{f6 is attacked twice and defended once},
  because the other knight is in the queen's way. With Black to move, f6 is in Q2, which [overtakes the
  busier Q1]{Φ prefers Q2 to Q1}.
