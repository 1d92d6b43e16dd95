title: Into the pawn ending
fen: 8/6k1/pn4p1/2p2pp1/2N5/1P3K1P/P4P2/8 b - - 0 44
game:
  white: Carlsen, Magnus
  black: Lagno, Kateryna
  event: Lausanne
  year: 2004
played: Nxc4
continued: |
  45. bxc4 Kf6 46. Ke3 Ke5 47. f3 a5 48. a4 Ke6 49. Ke2 g4 50. hxg4 fxg4 51. fxg4 Ke5 52. Kd3 Kf4 53. g5
  Kf3 0-1
themes: capture, pawn ending
text: |
  The knights attack each other, and Black must decide whether to keep them on. Her extra pawn is
  doubled, and after `44... Nd5 45. Ne5` or `44... Nd7 45. Kg3` there would be [a great deal of work
  left]{loss(Nd7) > 3}.

  Lagno exchanged with **`44... Nxc4`**, and [the pawn ending is won]{Nxc4 leaves Black winning}. The
  recapture `45. bxc4` leaves White a fixed weakness on c4, and the black king heads for it:
  `45... Kf6 46. Ke3 a5 47. Kd3 Ke5 48. Ke3 a4`. That spare pawn move is the point, for after
  `49. Kd3 Kf4` the king is through on the other side. No count of material can tell you whether to
  trade the last piece. Count the waiting moves instead, and calculate before you capture.
notes:
  V: |
    Taking is worth {V.C at 3} points even when the opponent takes straight back. {V picks Nxc4} purely
    from this taste for exchanges, which here happens to be the winning plan.
  V2: |
    {V2 picks Nxc4} for the trade bonus and because White, without his knight, has just {V2.O(Nxc4)}
    safe replies. It would say the same if the pawn ending were lost.
  Phi: |
    Only the undefended black knight counts as loose, so {Φ points to Q1 and Q2} and passes over c4.
  S: |
    {S picks Nd5}, the handsomest square on the board, and gives up {loss(Nd5)} pawns of Black's
    advantage.
