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
  draw]{Bxd4 keeps the game level}. White has exchanged a piece that his attack needed.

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
  Phi: |
    A whole rook is at stake on f5, so {Φ points to Q4}.
  S: |
    Of the moves that save the rook, the one with check comes first. {S picks Rg5+} without any notion
    of the mating net.
