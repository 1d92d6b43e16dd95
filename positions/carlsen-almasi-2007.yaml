title: Queen or bishop?
fen: 1Q6/3k2p1/1p3q2/pPp1p3/2P1b2P/P1B1P1K1/6P1/8 w - - 9 42
game:
  white: Carlsen, Magnus
  black: Almási, Zoltán
  event: Kemer
  year: 2007
played: Qxe5
themes: material, capture
text: |
  Queen and bishop can both win the pawn on e5, and the count promises the same profit to each. To
  choose between them, look at the other end of the board. {Black threatens Qg6+}, joining his bishop in
  an attack on g2, and White's dark-squared bishop can do nothing about that.

  `42. Bxe5` hits the queen and keeps White's own near the black king, but it is Black who gives the
  checks. After `42... Qg6+ 43. Kf4 Qf5+ 44. Kg3` [the game is drawn]{Bxe5 keeps the game level} by
  repetition. Carlsen's **`42. Qxe5`** comes home in time, attacking queen and bishop together.
  Following `42... Qxe5+ 43. Bxe5` the opposite-coloured bishops give Black hope, but he is two pawns
  down and [only White can play for a win]{Qxe5 leaves White better}.
notes:
  V: |
    Each capture has *M* = {V.M(Qxe5)}, so the smallest term has the casting vote. The queen gains
    {V.A(Qxe5)} squares on e5 and the bishop {V.A(Bxe5)}, and {V picks Qxe5}.
  V2: |
    Either capture wins a pawn, makes a threat and allows the check on g6. The queen [travels further
    towards the centre]{V2.C(Qxe5) > V2.C(Bxe5)}, which gives her the verdict by less than a point.
  Phi: |
    One pawn is loose on the whole board, and {Φ points to Q4}, where it stands.
  S: |
    The queen travels from the edge to the very middle, {S.C(Qxe5)} rings against the bishop's
    {S.C(Bxe5)}. Hence {S picks Qxe5}.
