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
  knight is attacked. Saving it is pointless: after `38... Ng6 39. Qe4` the queens come off and [White
  wins at leisure]{Ng6 leaves Black lost}.

  Look at the white king instead. The pawn on h3 takes g2 from him, and his own men stand on e2 and g3.
  {38... Qh1+ mates in 2}, since `39. Kf2` is the only legal reply and `39... Ng4#` covers e3, the last
  way out. The arithmetic marks the check down for leaving a knight to be taken, although White never
  gets the chance. The further behind you are, the less a rescue is worth and the more carefully you
  should examine your checks.
notes:
  V: |
    The check earns its {V.K} points, but the knight left on e5 costs far more. [The formula moves it
    away]{V picks Nf3}, yet `38... Nf3 39. Qf5+` [costs Black the knight anyway]{Nf3 loses material}.
  V2: |
    {The scan keeps Qh1+}, but resolved material follows captures, and the mating move captures nothing.
    The pick merely guards the knight. When the table shows a check with [a single safe
    reply]{V2.O(Qh1+) = 1}, play it out yourself.
  Phi: |
    The loose knight holds the attention: {Φ points to Q2 and Q1}, both in Black's own half.
  S: |
    {S picks Ng6}, keeping the material safe. Even inside the search the mating move would score only
    {S(Qh1+)}.
