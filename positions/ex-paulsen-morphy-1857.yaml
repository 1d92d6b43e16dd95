title: After the queen has gone
fen: 4r1k1/p1pb1ppp/Qbp1r3/8/1P6/2P2P2/R2P1P1P/2B2RK1 b - - 0 18
game:
  white: Paulsen, Louis
  black: Morphy, Paul
  event: New York
  year: 1857
played: Rg6+
themes: check
text: |
  The rook takes the open file with `Rg6+` and drives the king into the corner.
