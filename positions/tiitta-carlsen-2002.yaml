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
  Material is level, but White has a passed pawn and the black king is far from it. With queens on, endless
  checks will make a draw; without them, the h-pawn walks through. The task is to force an exchange, and
  [only one move wins]{Qe5+ is the only winning move}.

  After **`41. Qe5+`** the game ended **`41... Kc8 42. Qc5+`**. The reply `41... Ka8` meets `42. Qe8`,
  pinning the queen. Blocking allows the exchange at once, and after
  `41... Ka7 42. Qc5+ Qb6 43. Qxb6+ Kxb6 44. h4` [White wins the race]{Qe5+ leaves White winning}. The
  similar `41. Qf4+?` [lets the win slip]{Qf4+ keeps the game level}, because after `41... Ka8` the queen
  cannot reach e8. In queen endings, choose a check by the squares it gives you next.
notes:
  V: |
    Both safe checks earn {V.K} points. From the centre the queen gains {V.A(Qe5+)} squares and from f4
    none, so {V picks Qe5+}.
  V2: |
    The two checks leave Black the same {V2.O(Qe5+)} replies. From e5 the queen [has more
    squares]{V2.B(Qe5+) > V2.B(Qf4+)}, and one of them is e8, so mobility is a fair guide here.
editions:
  v3:
    title: A queen ending
    task: |
      White would win if the queens came off, because his h-pawn cannot be caught. Nothing is loose. Where
      does he have most moves, and which of them forces the trade?
    candidates: Qe5+, Qf4+, h4
    text: |
      White's king and queen both stand in Q4, and {Φ.N(Q4)} of his moves end there. For once the busiest
      quadrant is in the opponent's half.

      In Q2, running at once with `41. h4?` allows `41... Qxh4`, and `41. Qf4+? Ka8` [leads
      nowhere]{Qf4+ keeps the game level}. The check in Q4, **`41. Qe5+!`**, is [the only move that
      wins]{41. Qe5+ is the only winning move}, because from e5 the queen also reaches e8. Now
      `41... Ka8 42. Qe8` pins the black queen and forces the trade. Another way is
      `41... Ka7 42. Qc5+ Qb6 43. Qxb6+ Kxb6`, when `44. h4` runs through. The young Carlsen tried
      **`41... Kc8`**, and the game ended with **`42. Qc5+`**.
