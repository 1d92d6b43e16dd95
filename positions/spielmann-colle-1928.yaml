title: A pawn, and a threat with it
fen: r2q1rk1/ppp1b1pp/1nn1pp2/4Pb2/2PP3N/2N1B3/PP2B1PP/R2Q1RK1 b - - 1 12
game:
  white: Spielmann, Rudolf
  black: Colle, Edgar
  event: Dortmund
  year: 1928
played: fxe5
continued: |
  13. Nxf5 exf5 14. d5 Nd4 15. Bxd4 exd4 16. Qxd4 Nd7 17. Na4 b5 18. cxb5 Bd6 19. Rae1 Qe7 20. Bd3 Ne5
  21. Kh1 f4 22. Re2 Rae8 23. Nc3 Qh4 24. Ne4 Ng4 25. h3 f3 26. Rxf3 Rxf3 27. Nf6+ Kf7 0-1
themes: material, discovered attack
text: |
  The bishop on f5 is attacked by knight and rook and guarded only by a pawn. Retreating is the first
  thought, but `12... Bg6? 13. Nxg6 hxg6 14. Qd3` leaves Black with weak light squares, little room and
  [a bad game]{Bg6 leaves Black worse}.

  Look instead at how much the pawn on f6 is obstructing. **`12... fxe5!`** takes a pawn, opens the file
  so that the rook defends f5, and opens the diagonal so that the other bishop attacks the knight on h4.
  White has no time to recapture. He got the pawn back with **`13. Nxf5 exf5 14. d5 Nd4 15. Bxd4 exd4
  16. Qxd4`**, but Black had freed himself. With the engine's `13... Rxf5` [the game is level]{fxe5 keeps
  the game level}. Always count an exchange on the board as it will be after your move.
notes:
  V: |
    With the f-file open the bishop is adequately defended, and e5 is held by the knight. That leaves a
    clear pawn, *M* = {V.M(fxe5)}, and {V picks fxe5}.
  V2: |
    A pawn in both material columns would be enough. The opened lines show up as well, in {V2.B(fxe5)}
    extra moves for Black's pieces, and {V2 picks fxe5} far ahead of the queen's defence from d7.
editions:
  v3:
    title: A bishop attacked twice
    task: |
      Knight and rook attack the bishop on f5, and only a pawn defends it. Name three candidates that deal
      with this in three different ways.
    candidates: fxe5, Bg6, g6
    text: |
      Moving the bishop comes to mind first, but `12... Bg6? 13. Nxg6 hxg6 14. Qd3` leaves Black with weak
      light squares and [a bad game]{Bg6 leaves Black worse}. Guarding it with `12... g6?` loosens the king
      after `13. Nxf5 gxf5 14. exf6`.

      For a third idea, look at the other loose piece in that quadrant, the pawn on e5. Colle took it,
      **`12... fxe5!`**, and the pawn's departure opens two lines: [the rook defends
      f5]{then the rook on f8 defends f5}, and [the other bishop attacks the knight on
      h4]{then the bishop on e7 attacks the knight on h4}. Spielmann got the pawn back by
      **`13. Nxf5 exf5 14. d5 Nd4 15. Bxd4 exd4 16. Qxd4`**, but Black had freed himself, and he won in 27
      moves.
