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
  Both sides have a pawn two steps from queening, and {White threatens d7}. The obvious `59... f2?` is too
  hasty: `60. Rc1` covers the queening square, and [the game is level]{f2 keeps the game level}. Black would
  like his own rook on the first rank, but the direct `59... Rh1?` [lets the win slip
  too]{Rh1 keeps the game level}.

  Nimzowitsch began with **`59... Re2+`**. The pawn protects the rook, and the white king has to give up his
  post on e3. The game ended **`60. Kd3 Re1 61. Rc2 Kf7`**. In the engine's line,
  `61... g3 62. d7 f2 63. d8=Q f1=Q+`, White has queened first, but Black has queened with check and [is
  winning]{Re2+ leaves Black winning}. It was the check at the start that put the king on the fatal
  diagonal.
notes:
  V: |
    The rook gives up squares by leaving the open h-file, *A* = {V.A(Re2+)}. The check more than repays
    them, and as no term rewards pushing a passed pawn, {V picks Re2+}.
  V2: |
    There is no term for checks as such. This one wins by leaving White {V2.O(Re2+)} safe replies,
    against {V2.O(f2)} after the hasty push, which also blocks the rook's rank.
editions:
  v3:
    title: A race of pawns
    task: |
      Each side has a pawn two steps from queening, and nothing is loose. Count Black's moves into each
      quadrant, then find the one that wins.
    candidates: Re2+, f2, Rh1
    text: |
      Black has {Φ.N(Q2)} moves into [each kingside quadrant]{Φ.N(Q2) = Φ.N(Q4)}, {Φ.N(Q3)} into Q3 and
      [none]{Φ.N(Q1) = 0} into Q1. The tie
      does not matter, since both of the leaders are searched, and all three serious tries end in Q4.

      `59... f2?` is too early: `60. Rc1` covers the queening square, with [a level
      ending]{f2 keeps the game level}. `59... Rh1?` takes the first rank but [also lets the win
      go]{Rh1 keeps the game level}, as after `60. Rc2` White's king and rook both watch f2.

      Nimzowitsch first drove the king away with **`59... Re2+!`**, where [the pawn protects the
      rook]{then the pawn on f3 defends e2}. Only after **`60. Kd3`** did he play **`60... Re1`**, and the
      game ended **`61. Rc2 Kf7`**. Black's king stops the d-pawn, and his own two pawns are ready to
      advance.
