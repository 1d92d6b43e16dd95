title: Where should the knight go?
fen: r1bqk2r/p2pppbp/2p2np1/2p1P3/8/5N2/PPPP1PPP/RNBQR1K1 b kq - 0 7
game:
  white: Kasparov, Garry
  black: Salov, Valery
  event: Dortmund
  year: 1992
played: Nd5
themes: activity, centralisation
text: |
  Pushed by a pawn, the knight takes the middle of the board with `Nd5`.
