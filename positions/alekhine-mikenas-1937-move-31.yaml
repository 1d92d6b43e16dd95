title: Eight squares or three
fen: 3r2k1/1p2ppb1/8/pP1nP3/2r3p1/P4NP1/1B2RP2/R6K w - - 0 31
game:
  white: Alekhine, Alexander
  black: Mikėnas, Vladas
  event: Kemeri
  year: 1937
played: Nd4
continued: |
  31...  e6 32. Re4 Nc3 33. Bxc3 Rxc3 34. Rxg4 Kf8 35. Re4 Rd5 36. Ne2 Rc2 37. f4 Rdd2 38. Re1 Ke8 39. a4
  Bf8 40. Kg2 Bb4 41. Kh3 Ra2 42. Kg4 Rdb2 43. Rc1 Rxe2 44. Rc8+ Ke7 45. Rec4 f5+ 46. exf6+ Kxf6 47. R4c7
  e5 48. Rxb7 exf4 49. gxf4 Rg2+ 50. Kf3 Rgf2+ 51. Ke3 Rae2+ 52. Kd3 Re6 53. Rc6 Rf3+ 54. Kd4 Rxf4+
  55. Kd5 Rf5+ 56. Kd4 Rxc6 57. bxc6 Ke6 58. Rb5 Rxb5 59. axb5 Kd6 60. Kc4 Kc7 61. Kb3 Kb6 62. Kc4 Bd6
  63. Kd5 Bc7 0-1
themes: activity, centralisation
text: |
  A pawn attacks the knight, and the move that catches the eye is `31. Nd2`, answering with an attack on
  the rook. But the rook goes where it wanted to go: after `31... Rc2` the knight is pinned against the
  rook on e2, and `32. Bd4 Bh6` attacks it again. {31. Nd2 loses a piece}.

  Alekhine chose **`31. Nd4`**. Supported by the bishop, the knight guards c2, protects the pawn on b5
  and blocks the fourth rank. [Black keeps some pressure]{Nd4 leaves White worse}, but [White has
  nothing better]{the engine prefers Nd4}. From d4 a knight touches eight squares, and from h2, the next
  best retreat, only three. The more squares it covers, the likelier it is that the one you need is
  among them.
notes:
  V: |
    The pin is beyond the formula, which thinks d2 safe. It avoids the square only because the knight
    [would be less active there]{V.A(Nd2) < V.A(Nd4)}, and {V picks Nd4}.
  V2: |
    The {V2.T} for attacking the rook leads {V2} astray, where the first edition's score [chose
    well]{V picks Nd4}. Nor is there any warning: {the safety check passes Nd2}, since the pin takes a
    second quiet move to bite.
editions:
  v3:
    title: A knight must move
    task: |
      A pawn attacks Alekhine's knight. From some squares it would attack something in return. Where
      should it go?
    candidates: Nd4, Nd2, Nh2
    text: |
      The move that catches the eye is `31. Nd2??`, hitting the rook. But the rook is glad to move, and after
      `31... Rc2` {then the knight on d2 is pinned}. With `32. Bd4 Bh6` Black attacks it again and [wins
      it]{Nd2 loses a piece}. `31. Nh2` attacks the g-pawn and is safe enough, though from there the knight
      covers just three squares.

      From the centre it covers eight, and after **`31. Nd4`** one of them is c2, so the rook cannot come in.
      Another is b5, where White has a pawn to look after. The rings know nothing of the pin, but a piece that
      covers more squares is likelier to cover the one that matters. [Black keeps some pressure]{Nd4 leaves
      White worse} even so, and Mikėnas went on to win.
