title: A pawn under pressure
fen: 4r1k1/p1p2pp1/2p4p/2PpP1q1/1P4P1/P7/4QP1P/R6K w - - 1 25
game:
  event: Rated 1753 against 1730, Lichess
  year: 2026
  result: 0-1
played: f4
continued: |
  25... Qxf4 26. Rf1 Qxe5 27. Qxe5 Rxe5 0-1
themes: defence
task: |
  Black's queen has come to g5, and {e5 is attacked twice and defended once}. How should White look after the
  pawn?
candidates: Re1, f4, e6
text: |
  **`25. f4??`** looks ideal, since it supports the pawn with a pawn and attacks the queen. But work out *M*
  for the position after the move. Nothing guards f4, and once that pawn has gone, e5 is as loose as before.
  {The game ended 25. f4 Qxf4 26. Rf1 Qxe5 27. Qxe5 Rxe5 0-1}.

  Pushing on with `25. e6?` does not help, as the rook simply takes it. The plain `25. Re1` puts a second
  defender behind the first. Black can go on pressing with `25... Re6` and a later push of his f-pawn, and
  White is still worse, but he has lost nothing yet.
