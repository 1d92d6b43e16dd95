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
  Phi: |
    Rook and pawn are both in trouble in Black's queenside, and {Φ points to Q1} with {Φ(Q1)}.
  S: |
    The move wins nothing, checks nothing and stays on the edge. It also loses nothing, and so
    {S picks Ra6}.
