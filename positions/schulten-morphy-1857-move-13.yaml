title: An exchange for a pin
fen: r2qr1k1/pp3ppp/2n2n2/8/2P2Pb1/3P4/P1PBB1PP/R2Q1KNR b - - 1 13
game:
  white: Schulten, John
  black: Morphy, Paul
  event: New York
  year: 1857
played: Rxe2
themes: pin, sacrifice
text: |
  Morphy's `Rxe2` gives a rook for a bishop so that the next piece on e2 can be attacked again and again.
