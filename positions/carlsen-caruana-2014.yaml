title: A trade that opens the diagonal
fen: r1bq1rk1/pp2bppp/n3pn2/8/8/P1N2Q2/1PPN1PPP/R1B1KB1R w KQ - 3 11
game:
  white: Carlsen, Magnus
  black: Caruana, Fabiano
  event: Flor & Fjære (blitz)
  year: 2014
played: Bxa6
themes: capture, exchange
text: |
  After `Bxa6` the pawn cannot recapture without exposing the rook in the corner.
