title: A retreat that guards a pawn
fen: 6k1/2p1bp1p/2p1b1p1/r1P1P3/1P1RB3/7P/1BK3P1/8 b - - 0 32
game:
  white: Kasparov, Garry
  black: Piket, Jeroen
  event: Dortmund
  year: 1992
played: Ra6
continued: 33. Bc3 f6 34. Rd1 fxe5 35. Ra1 Rxa1 36. Bxa1 Bf6 37. Bxc6 Bf5+ 38. Kb3 Kf7 39. b5 Ke7 40. Kc4 Be6+ 1-0
themes: material, defence
text: |
  The attack on the rook is obvious, and that is the danger: having seen one threat, we stop looking.
  White's bishop on e4 is also attacking c6, which has no defender. The natural `32... Ra8` walks into
  `33. Bxc6` with a second attack on the rook, and `32... Ra7 33. Bxc6` [also loses the
  pawn]{Ra7 loses a pawn}.

  Piket found the one square that deals with both matters, **`32... Ra6`**. The rook looks miserable
  there, but it need not stay for ever. If White chases it by `33. Bd3`, the bishop has stopped
  attacking c6, and `33... Ra4` [holds the balance]{Ra6 keeps the game level}. Make a list of everything
  that is attacked before you decide where the biggest piece should go.
notes:
  V: |
    On the back rank the rook would gain {V.A(Ra8)} squares, and on a6 it gains none. A pawn counts for
    {V.M at 1}, however, so {V picks Ra6}.
  V2: |
    Mobility would send the rook to a8, but both material terms [notice the pawn on c6]{V2.R(Ra8) = -1}.
    Together they far outweigh a few extra squares, and {V2 picks Ra6}.
editions:
  v3:
    title: A rook on the edge
    task: |
      A pawn has attacked Piket's rook. Where should it go?
    candidates: Ra6, Ra8, Rb5
    text: |
      Two black pieces are loose. The rook is the one that everybody sees, but {the bishop on e4 attacks c6}
      as well, and {the pawn on c6 is undefended}.

      Both `32... Ra8?` and `32... Rb5?` save the rook and forget the pawn, so each has an *M* of {S.M(Ra8)}.
      In both cases `33. Bxc6` takes it and attacks the rook again. Only **`32... Ra6!`** attends to both. The
      rook looks miserable there, but [the game is level]{Ra6 keeps the game level}, and if White chases it by
      `33. Bd3` he no longer attacks c6. Kasparov
      preferred **`33. Bc3`**, and won the ending later.
