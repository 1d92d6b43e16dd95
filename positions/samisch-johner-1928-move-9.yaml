title: The centre or the rim
fen: r1bq1rk1/pp1p1ppp/4pn2/2n5/1PP5/P1Q2N2/4PPPP/R1B1KB1R b KQ - 0 9
game:
  white: Sämisch, Friedrich
  black: Johner, Paul
  event: Dortmund
  year: 1928
played: Nce4
themes: activity, centralisation
text: |
  The knight can hit the queen from either side, and `Nce4` is the way that keeps it in play.
