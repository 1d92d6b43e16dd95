title: Castling does three jobs
fen: r1b1k2r/ppp2ppp/2n5/3qp3/1b6/2NP4/PPP1NPPP/R1BQK2R w KQkq - 0 8
game:
  white: Spielmann, Rudolf
  black: Réti, Richard
  event: Dortmund
  year: 1928
played: O-O
themes: development, castling, pin
text: |
  With `O-O` White guards g2, ends the pin on his knight and tucks the king away.
