title: A check that helps the opponent
fen: r3kbnr/pp1nppp1/2p1q2p/8/3P1B1P/6N1/PPP2PP1/R2QKB1R w KQkq - 2 11
game:
  white: Spielmann, Rudolf
  black: Van Nüss, Alfred
  event: Dortmund
  year: 1928
played: Be2
themes: king walk, development
text: |
  The block `Be2` develops a piece and keeps the right to castle.
