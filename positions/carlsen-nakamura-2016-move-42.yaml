title: Loose rook, long diagonal
fen: 7k/5q1p/3p4/2p5/2P2P2/r6P/5QBK/8 w - - 0 42
game:
  white: Carlsen, Magnus
  black: Nakamura, Hikaru
  event: Online (blitz)
  year: 2016
played: Qb2+
continued: 1-0
themes: check, fork
text: |
  White has only a bishop for a rook, and any quiet move leaves him in a lost ending: [even the
  active]{Bd5 leaves White lost} `42. Bd5` is brushed aside by `42... Qf6`, when Black takes the long
  diagonal for himself. But for this one moment the diagonal is open, the black king stands at the end
  of it, and the rook on a3 has no protector.

  {42. Qb2+ wins a rook}. The queen checks on one diagonal and attacks a3 on the other, and after
  `42... Qg7 43. Qxa3` the result has turned right round. Carlsen found it with the clock running. An
  undefended piece and an exposed king are the two halves of a fork, so when you see both, try every
  check.
notes:
  V: |
    The formula cannot see the fork, and even charges White for the pawn on c4. The {V.K} points for a
    safe check rescue the move, and {V picks Qb2+} by {V(Qb2+)} to {V(Bd5)}.
  V2: |
    Here the whole fork is in the table. Black has {V2.O(Qb2+)} safe replies, neither saves the rook,
    and resolved material [includes its capture]{V2.R(Qb2+) >= 4}. Nothing else comes near.
  Phi: |
    {Φ points to Q2 and Q1}; the loose pawn on c4 is what lifts the second of them.
  S: |
    [A check outweighs that pawn]{S.alpha > 1}, so {S picks Qb2+}.
