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
  placed on the seventh rank, so `42. Ke2?` suggests itself. But then `42... Rxb5` leaves three pawns each
  on the same wing and [a level ending]{Ke2 keeps the game level}. [Pushing is no help
  either]{b6 keeps the game level}, as `42. b6? Rxb6` shows.

  The passed pawn is White's whole advantage, and **`42. Ra5`** is the only safe way to protect it. The rook
  need not stay passive for long. The game went **`42... Ke7 43. Ke2`**. In the engine's line,
  `42... Rc8 43. Ra1 Ke7 44. Rb1 Rb8 45. Ke2`, it gets behind the pawn, and only then does the king set out.
  [White can press]{Ra5 leaves White better} for a long time. Principles come into force once nothing is
  hanging.
notes:
  V: |
    Activity argues against the move, for the rook's count of squares changes by {V.A(Ra5)}. But a pawn
    is worth {V.M at 1} points, so {V picks Ra5} even with a score below zero.
  V2: |
    The scan offers the usual endgame ideas, an active king and a passed pawn's advance, and each is
    charged for the b-pawn. The rescue [costs mobility]{V2.B(Ra5) < 0} but nothing else, and
    {V2 picks Ra5}.
editions:
  v3:
    title: A pawn up in a rook ending
    task: |
      Kramnik is a pawn up in a rook ending. Before you make a plan for him, count for Black: is anything of
      White's loose?
    candidates: Ra5, Ke2, b6
    text: |
      Yes: {the rook on b8 attacks b5}, and {the pawn on b5 is undefended}. The natural `42. Ke2?` allows
      `42... Rxb5`, with three pawns each on one wing and [a level ending]{Ke2 keeps the game level}.
      Pushing does not help, since after `42. b6? Rxb6` the pawn has been lost one square further on.

      Kramnik gave up the seventh rank with **`42. Ra5!`**. Now taking the pawn would cost Black his rook.
      The king came over next, **`42... Ke7 43. Ke2 Rb6 44. Kd3 Rd6+ 45. Kc4`**, and White soon won.
