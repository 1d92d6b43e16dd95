title: The check before the capture
fen: 3r2k1/3r1p2/5P2/1p2PR2/2pn2pK/4B3/8/3R4 w - - 0 42
game:
  white: Lobron, Eric
  black: Lautier, Joël
  event: Dortmund
  year: 1995
played: Rg5+
continued: 42...  Kf8 43. Rh5 Kg8 44. Rh1 1-0
themes: check
text: |
  The knight attacks White's rook, and the natural response is to take it. After `42. Bxd4 Rxd4`,
  though, the rook on d1 is attacked, and `43. Rg5+ Kf8 44. Rh5 Kg8` brings [no more than a
  draw]{Bxd4 keeps the game level}. The exchange has only brought a black rook into play.

  Try the same idea with the bishop still on the board. After **`42. Rg5+ Kf8 43. Rh5`** the pawn on f6
  takes e7 and g7 from the king, and mate is threatened on h8. This time `43... Kg8` loses to `44. Rh1`,
  bringing up the second rook. Black can delay matters by throwing pieces away with
  `43... Nf5+ 44. Kxg4 Rd4+ 45. Kxf5`, but [White wins easily]{Rg5+ leaves White winning}. If a capture
  and a check are both on offer, calculate them in each order.
notes:
  V: |
    Taking the knight is an even trade worth {V(Bxd4)}, and the safe check scores {V(Rg5+)}. By that
    thin margin {V picks Rg5+}, and the margin is the difference between a win and a draw.
  V2: |
    The rook escapes with check and attacks g4, which resolved material [counts as won]{V2.R(Rg5+) = 1}.
    Either capture on d4 is only a trade, so {V2 picks Rg5+}, unaware of the mating net.
editions:
  v3:
    title: The rook is attacked
    task: |
      White is two pawns down, and the knight attacks his rook on f5. Should he take the knight or move the
      rook?
    candidates: Rg5+, Bxd4, Rf4
    text: |
      Taking is the natural reaction, and after `42. Bxd4? Rxd4` White can [just about draw]{Bxd4 keeps the
      game level} by `43. Rg5+ Kf8 44. Rh5 Kg8`. A quiet retreat is worse: `42. Rf4?? Nf3+` uncovers an attack
      on the other rook, and [White is lost]{Rf4 leaves White lost}.

      The count finds nothing to choose between these moves and **`42. Rg5+!`**, for all three have an *M* of
      zero. [The check decides]{S.K decides for Rg5+ over Bxd4}, and tells you which to calculate first. It
      does not take long, since the king has few squares.

      After **`42... Kf8 43. Rh5!`** the pawn on f6 covers e7 and g7, and White threatens `43... -- 44. Rh8#`.
      The king went back, **`43... Kg8`**, just as in the drawing line. This time, however, the knight still
      stands on d4, blocking Black's own rooks, and White has a move to spare. He used it for **`44. Rh1!`**,
      and the game was over. As soon as the white king steps off the h-file, the rooks will be doubled on it
      and h8 will be mate.
