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
  If White heads that way at once and turns back for the pawn, `35. Kd4?? a4 36. Kxe4 b3 37. axb3 a3`,
  [the a-pawn cannot be caught]{Kd4 leaves White lost}.

  Pillsbury took first. After **`35. Kxe4 a4 36. Kd4`** the king is just in time, as the line
  `36... b3 37. axb3 a3 38. Kc3` shows, and [White wins]{Kxe4 leaves White winning}. The
  capture is right because the king can afford the detour.
notes:
  V: |
    In an endgame the king may walk without penalty, so *W* = {V.W(Kxe4)}. A free pawn is then all there
    is to see, and {V picks Kxe4}.
  V2: |
    Both king moves head for the centre, and a pawn taken outscores a pawn threatened, so
    {V2 picks Kxe4}. The race is too long for it to judge: {the safety check passes Kd4}, which loses.
editions:
  v3:
    task: |
      White's passed pawns tie down the black king, but Black is about to make a passed pawn on the queenside.
      Has White time to take on e4?
    candidates: Kxe4, Kd4, a3
    text: |
      The two king moves both reach the centre and both guard d5. [Only the pawn]{S.M decides for Kxe4 over
      Kd4} separates their scores. In a pawn ending, though, a score is no more than a hint of what to
      calculate first, so let us calculate.

      Black's plan is to push his a-pawn to a4 and break through with the b-pawn. White cannot stop that with
      a pawn, since `35. a3?? bxa3` only speeds it up. His king must be near enough, and it is tempting to
      start at once with `35. Kd4??`. But the e-pawn is passed too, and the king cannot watch both. After
      `35... a4` he has to turn back, and `36. Kxe4 b3 37. axb3 a3` leaves him one step short.

      Pillsbury took first: **`35. Kxe4! a4`**. This is the position that we have just seen, with the one
      difference that it is White's move. He played **`36. Kd4`**, and now `36... b3 37. axb3 a3 38. Kc3`
      catches the pawn. The black king can do nothing to help, because the pawn on e6 queens if he strays.

      Gunsberg tried the other wing, and {the game ended 36... h5 37. gxh5 a3 38. Kc4 f5 39. h6 f4 40. h7
      1-0}.
