title: A pawn in need of a friend
fen: r1bqkb1r/2p2ppp/p1n5/1p1pP3/4n3/1B3N2/PPP2PPP/RNBQ1RK1 b kq - 0 8
game:
  white: Pillsbury, Harry
  black: Pollock, William
  event: Hastings
  year: 1895
played: Be6
themes: development, defence
task: Bring out the right piece.
solution: 8... Be6
text: |
  Queen and bishop attack d5, which has one defender. Black adds a second and develops, reaching the
  main position of the Open Spanish. The livelier `8... Bc5` [loses a piece]{Bc5 loses a piece} to
  `9. Qxd5 Qxd5 10. Bxd5`, forking the knights.
