title: A bishop under fire
fen: r3r1k1/1ppb1ppp/p7/8/nP2P3/5P2/1BPN1K1P/R3R3 w - - 2 19
game:
  white: Seitz, Jakob
  black: Réti, Richard
  event: Dortmund
  year: 1928
played: Bd4
themes: activity, centralisation
text: |
  The bishop escapes the knight with `Bd4` and gains two diagonals.
