title: Look after the extra pawn
fen: 1r3k2/R4ppp/8/1P6/8/6P1/5P1P/5K2 w - - 1 42
game:
  white: Kramnik, Vladimir
  black: Naiditsch, Arkadij
  event: Dortmund
  year: 2007
played: Ra5
continued: 42...  Ke7 43. Ke2 Rb6 44. Kd3 Rd6+ 45. Kc4 Rd2 46. b6 Kd6 47. Rb5 Rc2+ 1-0
themes: material, defence
text: |
  Every endgame manual tells you to keep the rook active and bring up the king. White's rook is ideally
  placed on the seventh rank, so `42. Ke2` suggests itself. But then `42... Rxb5` leaves three pawns
  each on the same wing and [a dead draw]{Ke2 keeps the game level}. [Pushing is no help
  either]{b6 keeps the game level}, as `42. b6 Rxb6` shows.

  The passed pawn is White's whole advantage, and **`42. Ra5`** is the only safe way to protect it. The
  rook need not stay passive for long. In the engine's line,
  `42... Rc8 43. Ra1 Ke7 44. Rb1 Rb8 45. Ke2`, it gets behind the pawn, and only then does the king set
  out. [White can press]{Ra5 leaves White better} for a long time. Principles come into force once
  nothing is hanging.
notes:
  V: |
    Activity argues against the move, for the rook's count of squares changes by {V.A(Ra5)}. But a pawn
    is worth {V.M at 1} points, so {V picks Ra5} even with a score below zero.
  V2: |
    The scan offers the usual endgame ideas, an active king and a passed pawn's advance, and each is
    charged for the b-pawn. The rescue [costs mobility]{V2.B(Ra5) < 0} but nothing else, and
    {V2 picks Ra5}.
  Phi: |
    The kingside offers more moves, but the pawn is at stake on the other wing and {Φ points to Q3}.
  S: |
    A total of {S(Ra5)} is enough when the alternatives drop a pawn. {S picks Ra5}.
