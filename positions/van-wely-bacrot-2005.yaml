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
  An extra pawn with bishops of opposite colours usually means a draw, and after `47. Be6? Rxc8 48. Bxc8`
  [that is where the game is heading]{Be6 keeps the game level}. But the rooks face each other on the
  c-file, both undefended, with only the white bishop between them. A careless step such as `47. Bd3??`
  [loses a rook]{Bd3 loses a rook} to `47... Rxc8`.

  Whoever captures first wins, so the bishop must leave with check, and it has exactly one.
  Van Wely's **`47. Bg8+!`** [wins material]{Bg8+ wins material}, and it ended the game. After `47... Kg7
  48. Rxc1` Black may help himself to the bishop, but his rook has gone. A one-square count forgets that
  Black must answer the check, and imagines him taking on c8.
notes:
  V: |
    The discovery is scored as the loss of a rook, *M* = {V.M(Bg8+)}, which swamps the bonus for a safe
    check. That leaves a crowd of harmless moves level on {V(Be6)}.
  V2: |
    Resolved material [sees the rook won]{V2.R(Bg8+) > 0}, but the one-square term [still charges for
    White's own]{V2.M(Bg8+) = -5} and more than cancels it. {V2 picks Rc6}, an empty threat to the
    bishop, and the win is gone.
editions:
  v3:
    title: Bishops of opposite colours
    task: |
      White has an extra pawn, the bishops are of opposite colours, and nothing is loose. Is there more
      than a draw?
    candidates: Bg8+, Be6, Rc6
    text: |
      Ordinary moves lead nowhere. Neither `47. Rc6?` nor `47. Be6? Rxc8 48. Bxc8` [promises more than a
      draw]{Be6 keeps the game level}.

      The warning is on the c-file. The rooks face each other, both undefended, and only White's bishop
      stands between them. Whoever captures first wins a rook, so the bishop needs to leave with check.
      Van Wely found **`47. Bg8+!`**, and the game was over. {The rook on c8 protects g8}, and after
      `47... Kg7 48. Rxc1 Kxg8` White has won a rook for a bishop.

      The check ends outside the first two quadrants, but the worse failure is the score's. It sees the
      open file, forgets that Black is in check, and [charges White for his own rook]{S.M(Bg8+) = -5}.
