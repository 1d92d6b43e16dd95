title: Pillsbury's pawn ending
fen: 8/7p/3kPp2/p2P2p1/1p2p1P1/4K3/P6P/8 w - - 0 35
game:
  white: Pillsbury, Harry
  black: Gunsberg, Isidor
  event: Hastings
  year: 1895
played: Kxe4
continued: 35...  a4 36. Kd4 h5 37. gxh5 a3 38. Kc4 f5 39. h6 f4 40. h7 1-0
themes: material, pawn ending
text: |
  White's connected passed pawns keep the black king from straying, but Black has a trump of his own:
  two pawns against one on the queenside, and a breakthrough in hand. Everything depends on one tempo.
  If White heads that way at once and turns back for the pawn, `35. Kd4 a4 36. Kxe4 b3 37. axb3 a3`,
  [the a-pawn cannot be caught]{Kd4 leaves White lost}.

  Pillsbury took first. After **`35. Kxe4 a4 36. Kd3`** the king is just in time, as the line
  `36... Kc7 37. Kc4 b3 38. axb3 a3 39. Kc3` shows, and [White wins]{Kxe4 leaves White winning}. The
  capture is right because the king can afford the detour.
notes:
  V: |
    In an endgame the king may walk without penalty, so *W* = {V.W(Kxe4)}. A free pawn is then all there
    is to see, and {V picks Kxe4}.
  V2: |
    Both king moves head for the centre, and a pawn taken outscores a pawn threatened, so
    {V2 picks Kxe4}. The race is too long for it to judge: {the safety check passes Kd4}, which loses.
  Phi: |
    The king attacks an undefended pawn in his own half, and {Φ points to Q2}.
  S: |
    Both king moves reach the centre and only one captures. {S picks Kxe4}, although it is the race that
    makes the move right.
