title: A small pawn move
fen: r2qr1k1/pp1n1pbp/4p1p1/3Q2B1/3P4/1B6/PPP2PPP/R3R1K1 w - - 0 14
game:
  event: Rated 1332 against 1418, Lichess
  year: 2026
  result: 0-1
played: Qxb7
continued: |
  14... Qxg5 15. Qxd7 Rad8 16. Qxa7 Bxd4 17. c3 Bxa7 0-1
themes: capture, exchange
task: |
  Black has just pushed his e-pawn one square, attacking the queen. That move did something else too. Find all
  the loose pieces.
candidates: Bxd8, Qxb7, Qb5
text: |
  On e7 the pawn stood between the bishop and the black queen. Now both queens are loose, and so is the pawn
  on b7.

  White saved his queen and took the pawn with **`14. Qxb7??`**. But {the queen on d5 is the only defender of
  g5}, and Black answered **`14... Qxg5`**. White regained the piece by **`15. Qxd7`**, so that the game was
  about level, and then lost his queen two moves later. `14. Qb5?` at least keeps the bishop guarded along the
  rank.

  The second rule of the routine says to score every capture of a loose piece, even when your own queen is
  attacked. For `14. Bxd8!` the count runs: White takes a queen, Black takes a queen, and White takes the pawn
  on d5. That gives an *M* of {S.M(Bxd8)}, which is enough to put the move first and to make you look at it
  properly.

  When you do, it turns out to be far better than the count says. The pawn on e6 is all that stands between
  the rooks on the e-file, and the bishop on d8 has cut one black rook off from the other. So `14... exd5 15.
  Rxe8+` takes a whole rook with check. Black may as well play `14... Raxd8`, when `15. Qxb7` leaves White a
  queen up for a piece.
