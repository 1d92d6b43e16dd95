title: The queen trade that wins more
fen: 2r3k1/pbr1qppp/1p3n2/4Qp2/1PPR4/P5P1/5PBP/3R2K1 w - - 0 24
game:
  white: Karpov, Anatoly
  black: Serper, Grigory
  event: Dortmund
  year: 1993
played: Qxe7
continued: |
  24...  Rxe7 25. Bxb7 Rf8 26. Ba6 g6 27. c5 bxc5 28. bxc5 Rc7 29. Rc1 Re8 30. c6 Kg7 31. Kf1 Re5 32. Bb7
  Ra5 33. Rcd1 Re5 34. Rd7 Re7 35. Rxc7 Rxc7 36. Rd8 Re7 37. f3 g5 38. Ra8 g4 39. fxg4 fxg4 40. Rxa7 Nd5
  41. Ra4 Ne3+ 42. Kg1 Kf6 43. Rf4+ 1-0
themes: capture, exchange
text: |
  Count the pieces first: White is a knight down, and his queen is attacked. She can escape with a pawn
  by `24. Qxf5?`, but then `24... Bxg2 25. Kxg2 Rxc4` leaves him with nothing for the piece, and
  [lost]{Qxf5 leaves White lost}.

  Exchanging queens when behind goes against every instinct, yet **`24. Qxe7!`** is [the only move]{Qxe7
  is the only move}. The recapture **`24... Rxe7`** separates Black's rooks, and his back rank is weak.
  Karpov took the bishop at once with **`25. Bxb7`**, since `25... Rxb7?` runs into `26. Rd8+`. The engine
  checks first: `25. Rd8+ Re8 26. Rxe8+ Nxe8 27. Bxb7` also [regains the piece]{Qxe7 wins a piece}, with
  bishop against knight and a queenside majority. Rules about when to trade are for quiet positions. While
  there are captures and checks to be had, follow them to the end.
notes:
  V: |
    The bonus for a capture grows with the victim, and a queen brings {V.C at 9} points even in a level
    trade. {V picks Qxe7} for that reason alone; the back rank is beyond its sight.
  V2: |
    The combination needs a check on d8 between the captures, so resolved material [sees a plain
    trade]{V2.R(Qxe7) = 0}. Mobility then tips the choice to [the losing capture]{V2 picks Qxf5}. The
    first edition's score [got this right]{V picks Qxe7}.
