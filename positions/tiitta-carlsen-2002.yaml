title: Checking towards a pawn ending
fen: 1k1q4/1p3K2/p7/5Q2/8/7P/P7/8 w - - 0 41
game:
  white: Tiitta, S.
  black: Carlsen, Magnus
  event: Helsinki
  year: 2002
played: Qe5+
continued: 41...  Kc8 42. Qc5+ 1-0
themes: check, exchange
text: |
  Material is level, but White has a passed pawn and the black king is far from it. With queens on,
  endless checks will make a draw; without them, the h-pawn walks through. The task is to force an
  exchange, and [only one move does it]{the engine prefers Qe5+}.

  After **`41. Qe5+`** the replies `41... Ka8` and `41... Kc8` both meet `42. Qe8`, pinning the queen.
  Blocking allows the exchange at once, and after `41... Ka7 42. Qc5+ Qb6 43. Qxb6+ Kxb6 44. h4` [White
  wins the race]{Qe5+ leaves White winning}. The similar `41. Qf4+` [lets the win
  slip]{Qf4+ keeps the game level}, because after `41... Ka8` the queen cannot reach e8. In queen
  endings, choose a check by the squares it gives you next.
notes:
  V: |
    Both safe checks earn {V.K} points. From the centre the queen gains {V.A(Qe5+)} squares and from f4
    none, so {V picks Qe5+}.
  V2: |
    The two checks leave Black the same {V2.O(Qe5+)} replies. From e5 the queen [has more
    squares]{V2.B(Qe5+) > V2.B(Qf4+)}, and one of them is e8, so mobility is a fair guide here.
  Phi: |
    On an open board with nothing loose, only moves count. {Φ points to Q4}, which has {Φ.N(Q4)}.
  S: |
    A single ring separates the two checks, {S(Qe5+)} against {S(Qf4+)}. {S picks Qe5+}, and here that
    small margin is the whole game.
