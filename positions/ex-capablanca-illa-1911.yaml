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
  The knight on f6 is [attacked twice and defended only once]{f6 is attacked twice and defended once}.
  More moves end in Q1, but [the loose material in Q2 outweighs them]{Φ prefers Q2 to Q1}.
