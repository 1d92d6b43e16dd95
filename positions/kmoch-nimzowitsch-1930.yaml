title: A check clears the road
fen: 8/2R5/3P2k1/8/4P1p1/4Kp2/7r/8 b - - 1 59
game:
  white: Kmoch, Hans
  black: Nimzowitsch, Aron
  event: San Remo
  year: 1930
played: Re2+
continued: 60. Kd3 Re1 61. Rc2 Kf7 0-1
themes: check, promotion
text: |
  Both sides have a pawn two steps from queening, and {White threatens d7}. The obvious `59... f2` is
  too hasty: `60. Rc1` covers the queening square, and [the game should be
  drawn]{f2 keeps the game level}. Black would like his own rook on the first rank, but the direct
  `59... Rh1` [lets the win slip too]{Rh1 keeps the game level}.

  Nimzowitsch began with **`59... Re2+`**. The pawn protects the rook, and the white king has to give up
  his post on e3. After `60. Kd3 Re1 61. Rc2 g3 62. d7 f2 63. d8=Q f1=Q+` White has queened first, but
  Black has queened with check and [his attack wins]{Re2+ leaves Black winning}. It was the check at the
  start that put the king on the fatal diagonal.
notes:
  V: |
    The rook gives up squares by leaving the open h-file, *A* = {V.A(Re2+)}. The check more than repays
    them, and as no term rewards pushing a passed pawn, {V picks Re2+}.
  V2: |
    There is no term for checks as such. This one wins by leaving White {V2.O(Re2+)} safe replies,
    against {V2.O(f2)} after the hasty push, which also blocks the rook's rank.
  Phi: |
    Nothing hangs, and [the two kingside quadrants tie]{Φ ties Q2 with Q4} with {Φ.N(Q4)} moves each.
  S: |
    The other rook moves slide along the edge and score nothing. {S picks Re2+}, which checks and comes
    a ring closer.
