title: A pawn in need of a friend
fen: r1bqkb1r/2p2ppp/p1n5/1p1pP3/4n3/1B3N2/PPP2PPP/RNBQ1RK1 b kq - 0 8
game:
  white: Pillsbury, Harry
  black: Pollock, William
  event: Hastings
  year: 1895
played: Be6
themes: development, defence
text: |
  The developing `Be6` defends the pawn on d5.
