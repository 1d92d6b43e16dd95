title: The bishop steps aside with check
fen: 2R5/7k/3b2p1/7p/2B5/6PP/5PK1/2r5 w - - 0 47
game:
  white: Van Wely, Loek
  black: Bacrot, Étienne
  event: Dortmund
  year: 2005
played: Bg8+
continued: 1-0
themes: discovered attack, check
text: |
  An extra pawn with bishops of opposite colours usually means a draw, and after `47. Be6 Rxc8 48. Bxc8`
  [that is where the game is heading]{Be6 keeps the game level}. But the rooks face each other on the
  c-file, both undefended, with only the white bishop between them. A careless step such as `47. Bd3`
  [loses a rook]{Bd3 loses a rook} to `47... Rxc8`.

  Whoever captures first wins, so the bishop must leave with check, and it has exactly one.
  {47. Bg8+ wins material}: after `47... Kg7 48. Rxc1` Black may help himself to the bishop, but his
  rook has gone. A one-square count forgets that Black must answer the check, and imagines him taking on
  c8.
notes:
  V: |
    The discovery is scored as the loss of a rook, *M* = {V.M(Bg8+)}, which swamps the bonus for a safe
    check. That leaves a crowd of harmless moves level on {V(Be6)}.
  V2: |
    Resolved material [sees the rook won]{V2.R(Bg8+) > 0}, but the one-square term [still charges for
    White's own]{V2.M(Bg8+) = -5} and more than cancels it. {V2 picks Rc6}, an empty threat to the
    bishop, and the win is gone.
  Phi: |
    With nothing loose the totals are close. {Φ points to Q3 and Q2}, and g8 is in neither.
  S: |
    {S picks f4} for the smallest of reasons, one ring gained, and [the win has slipped
    away]{f4 keeps the game level}.
