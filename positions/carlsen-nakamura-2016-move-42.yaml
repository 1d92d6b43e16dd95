title: Undefended rook, long diagonal
fen: 7k/5q1p/3p4/2p5/2P2P2/r6P/5QBK/8 w - - 0 42
game:
  white: Carlsen, Magnus
  black: Nakamura, Hikaru
  event: Online (bullet)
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
  `42... Qg7 43. Qxa3` the result has turned right round. Carlsen found the check with the clock running,
  and it ended the game. An
  undefended piece and an exposed king are the two halves of a fork, so when you see both, try every
  check.
notes:
  V: |
    The formula cannot see the fork, and even charges White for the pawn on c4. The {V.K} points for a
    safe check rescue the move, and {V picks Qb2+} by {V(Qb2+)} to {V(Bd5)}.
  V2: |
    Here the whole fork is in the table. Black has {V2.O(Qb2+)} safe replies, neither saves the rook,
    and resolved material [includes its capture]{V2.R(Qb2+) >= 4}. Nothing else comes near.
editions:
  v3:
    title: One minute each
    task: |
      This is from a game with one minute on each clock. White has only a bishop for a rook, and his c-pawn is
      attacked. What should he play?
    candidates: Qb2+, Bd5, Bf1
    text: |
      Either `42. Bd5??` or `42. Bf1??` saves the pawn, and after `42... Qf6` [White is simply lost]{Bd5
      leaves White lost}.

      Carlsen let it hang and played **`42. Qb2+!`**, which ended the game. Nothing attacked the black rook,
      so it was not loose, but {the rook on a3 is undefended}, and from b2 the queen hits it as well as the
      king. After `42... Qg7 43. Qxa3` White is a bishop up.

      The score knows nothing of the fork, and even charges White for c4. [The bonus for checking]{S.K decides
      for Qb2+ over Bf1} lifts the move above the retreat to f1. It is a close thing, though. The central
      bishop move [scores a little more]{S prefers Bd5 to Qb2+}, and is ruled out only by its quadrant.
