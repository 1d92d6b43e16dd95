title: Two pieces are enough
fen: 2k5/2p5/1pq5/p1p1n3/P1P4B/1R4Pp/2Q1R3/5K2 b - - 0 38
game:
  white: Bogoljubov, Efim
  black: Monticelli, Mario
  event: San Remo
  year: 1930
played: Qh1+
continued: 39. Kf2 Ng4# 0-1
themes: mate, check
text: |
  Black is two rooks and a bishop short, with only a knight and two pawns to set against them, and that
  knight is attacked. Saving it is pointless: after `38... Ng6?? 39. Qe4` the queens come off and [White
  wins at leisure]{Ng6 leaves Black lost}.

  Look at the white king instead. The pawn on h3 takes g2 from him, and his own pieces stand on e2 and g3.
  Monticelli's **`38... Qh1+`** [mates in two]{Qh1+ mates in 2}, since **`39. Kf2`** is the only legal
  reply and **`39... Ng4#`** covers e3, the last way out. The arithmetic marks the check down for leaving
  a knight to be taken, although White never gets the chance. The further behind you are, the less a
  rescue is worth and the more carefully you should examine your checks.
notes:
  V: |
    The check earns its {V.K} points, but the knight left on e5 costs far more. [The formula moves it
    away]{V picks Nf3}, yet `38... Nf3?? 39. Qf5+` [costs Black the knight anyway]{Nf3 loses material}.
  V2: |
    {The scan keeps Qh1+}, but resolved material follows captures, and the mating move captures nothing.
    The pick [merely guards the knight]{V2 picks Qe6}. When the table shows a check with [a single safe
    reply]{V2.O(Qh1+) = 1}, play it out yourself.
editions:
  v3:
    title: Far behind on material
    task: |
      Monticelli has only queen and knight left, against queen, two rooks and bishop, and the knight is
      attacked. Is it worth saving?
    candidates: Qh1+, Ng6, h2
    text: |
      No rescue can help a player who is this far behind. After `38... Ng6?? 39. Qe4` the queens come off
      and [White wins]{Ng6 leaves Black lost}, while `38... h2??` simply drops the pawn to `39. Rxh2`.
      That alone is a reason to stop counting and try every check.

      White's king is short of air, for {the pawn on h3 attacks g2} and his own rook stands on
      e2. Monticelli's **`38... Qh1+`** [left one legal reply]{Qh1+ leaves one legal reply}, and {the game
      ended 39. Kf2 Ng4#}.

      The quadrants send Black to his own half of the board, to look after the knight. The score is no
      better: it [takes off three pawns]{S.M(Qh1+) = -3} for leaving the knight to the rook, and a further
      half because the queen goes to the corner.
