title: Out of a fork with check
fen: 6k1/1p3pp1/1n1r1q1p/1N2P3/pp3P2/2P1RQ2/P6P/6K1 b - - 0 28
game:
  white: Tarrasch, Siegbert
  black: Lasker, Emanuel
  event: World Championship
  year: 1908
played: Qg6+
continued: |
  29. Kh1 Qb1+ 30. Kg2 Rd2+ 31. Re2 Qxa2 32. Rxd2 Qxd2+ 33. Kg3 a3 34. e6 Qe1+ 35. Kg4 Qxe6+ 36. f5 Qc4+
  37. Nd4 a2 38. Qd1 Nd5 39. Qa4 Nxc3 40. Qe8+ Kh7 41. Kh5 a1=Q 0-1
themes: check, in-between move
text: |
  A pawn forks queen and rook, and the knight attacks the rook for good measure. If the queen merely
  steps away, Black is lost: `28... Qe6 29. exd6` [costs a rook]{Qe6 loses a rook}. He needs to move one
  of the two with check, and it matters which, since `28... Rd1+ 29. Qxd1` [only gives the rook
  away]{Rd1+ loses a rook} on another square.

  Lasker's **`28... Qg6+`** uses the open file in front of the white king. Tarrasch went to the corner.
  After the engine's `29. Kf2 Rd2+` the rook
  has escaped with check as well, and `30. Re2 Rxe2+ 31. Qxe2 Nd5` leaves Black a pawn up, with f4 and
  c3 under fire and [a winning position]{Qg6+ leaves Black winning}. A fork needs a move in which to
  collect, and an exposed king may never grant it.
notes:
  V: |
    All three queen moves are written down as losing a rook, so the totals are dreadful. Only their
    order matters, and the safe check puts one on top: {V picks Qg6+}.
  V2: |
    The one-square term [writes off the rook]{V2.M(Qg6+) = -5} after the check, just as after the other
    queen moves. Resolved material [knows better]{V2.R(Qg6+) = 0}, and of the three moves shown only
    this one survives the safety check.
editions:
  v3:
    title: A pawn fork
    task: |
      A pawn forks Lasker's queen and rook. How much must he lose?
    candidates: Qg6+, Qf5, Rd1+
    text: |
      Nothing at all. If the queen just steps away, `28... Qf5?? 29. Nxd6`, [Black is lost]{Qf5 leaves Black
      lost}. One of the two pieces has to leave with check, and it matters which. `28... Rd1+?? 29. Qxd1` only
      gives up the rook on another square, and the bonus [comes nowhere near]{S prefers Qf5 to Rd1+} paying
      for it.

      Lasker played **`28... Qg6+!`**. White must attend to his king, and then the rook gets away, as in
      `29. Kf2 Rd2+`. Tarrasch tried the corner, but after **`29. Kh1 Qb1+ 30. Kg2 Rd2+ 31. Re2 Qxa2`** the
      fork had won him nothing and cost him a pawn. Black's a-pawn queened ten moves later.

      Notice that the winning move scores {S(Qg6+)}. The total is no forecast of what will happen, and only
      the order of the rows matters.
