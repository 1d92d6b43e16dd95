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
  doubled, and after `44... Nd5? 45. Ne5` or `44... Nd7? 45. Kg3` there would be [a great deal of work
  left]{loss(Nd7) > 3}.

  Lagno exchanged with **`44... Nxc4!`**, and [the pawn ending is won]{Nxc4 leaves Black winning}. The
  recapture **`45. bxc4`** leaves White a fixed weakness on c4, and the black king comes up. After
  **`45... Kf6 46. Ke3`** she won with **`46... Ke5`**; the engine's way is `46... a5 47. Kd3 Ke5 48. Ke3
  a4`. That spare pawn move is the point, for after `49. Kd3 Kf4` the king is through.
  No count of material can tell you whether to trade the last piece. Count the waiting moves instead, and
  calculate before you capture.
notes:
  V: |
    Taking is worth {V.C at 3} points even when the opponent takes straight back. {V picks Nxc4} purely
    from this taste for exchanges, which here happens to be the winning plan.
  V2: |
    {V2 picks Nxc4} for the trade bonus and because White, without his knight, has just {V2.O(Nxc4)}
    safe replies. It would say the same if the pawn ending were lost.
editions:
  v3:
    title: Knight against knight
    task: |
      Lagno has an extra pawn, though it is doubled, and her knight is attacked. Should she move it away
      or exchange it?
    candidates: Nxc4, Nd5, Nd7
    text: |
      Only Black's knight is loose, so {Φ} looks for a retreat, and the score [likes the central one]{S
      prefers Nd5 to Nxc4} even better than the capture. After `44... Nd5? 45. Ne5` or `44... Nd7?
      45. Kg3`, however, [most of Black's advantage has gone]{loss(Nd7) > 3}.

      Exchanging the last pieces is a decision that no count can make, since material is the same whether
      the pawn ending is won or drawn. Lagno played **`44... Nxc4! 45. bxc4`**, and [this one is won]{Nxc4
      leaves Black winning}. White's c-pawn is weak, and Black has spare pawn moves with which to make his
      king give way.

      After **`45... Kf6 46. Ke3 Ke5 47. f3 a5 48. a4 Ke6 49. Ke2 g4!`** her doubled pawn opened the door,
      and {the game ended 50. hxg4 fxg4 51. fxg4 Ke5 52. Kd3 Kf4 53. g5 Kf3 0-1}.
