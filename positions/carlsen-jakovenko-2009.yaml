title: The passed pawn comes first
fen: 8/2p2p2/p1N1k3/7p/1Pb2KP1/P7/8/8 w - - 0 41
game:
  white: Carlsen, Magnus
  black: Jakovenko, Dmitry
  event: Dortmund
  year: 2009
played: gxh5
continued: |
  41...  Bd3 42. Ke3 Bf1 43. h6 Kf6 44. Ne5 Bb5 45. Kd4 Ba4 46. h7 Kg7 47. Nxf7 Kxh7 48. Ng5+ Kg6 49. Ne6
  1-0
themes: capture, promotion
text: |
  White has two safe checks and one capture, and it is natural to think that a check can be thrown in
  for free. Here it spoils everything. `41. Nd4+ Kd5` drives the king exactly where he wants to go,
  hitting the knight, and after `42. Nf5 hxg4 43. Ne3+ Kd4 44. Nxg4 Kc3` he is among the queenside
  pawns. [Black has the winning chances]{Nd4+ leaves White worse}.

  **`41. gxh5`** only restores the material balance, but it creates a passed rook's pawn, and now the
  black king is needed on the other wing. After the engine's
  `41... Kf6 42. Ne5 Bb5 43. h6` White's king and knight
  bar the way to g5 and g6, and [he is winning]{gxh5 leaves White winning}. In an ending, ask where your
  check sends the king.
notes:
  V: |
    A close call. Taking the pawn makes {V(gxh5)} in all, and the better of the
    checks makes {V(Nd4+)}. {V picks gxh5}, though nothing in it knows a passed pawn from any other.
  V2: |
    Cutting Black's safe replies from {V2.O(gxh5)} to {V2.O(Nd4+)} is worth less than a pawn, so
    {V2 prefers gxh5 to Nd4+}. That the pawn will be passed plays no part in the total.
editions:
  v3:
    title: Knight against bishop
    task: |
      Carlsen is a pawn down. He can win it back at once, or give one of two checks first. Does the order
      matter?
    candidates: gxh5, Nd8+, Nd4+
    text: |
      It decides the game, and the score gets it wrong. `41. Nd8+??` [ties with the capture]{S ties gxh5 with
      Nd8+}. `41. Nd4+??` [would beat it]{S prefers Nd4+ to gxh5}, and is ruled out only because it lands
      outside the first two quadrants.

      Both are idle checks. In each case the king answers by attacking the knight, so that White has no time
      to take on h5, and Black captures first. After `41. Nd8+?? Kd7 42. Nb7 hxg4` White can take back, but he
      is still a pawn down, with no passed pawn, and [losing]{Nd8+ leaves White lost}. After
      `41. Nd4+?? Kd5 42. Nf5 hxg4` the king has been driven towards the queenside pawns as well.
      One move of calculation is enough to keep either off your list.

      Carlsen simply took, **`41. gxh5!`**. That only levels the material, but the passed pawn draws the black
      king away, and [White is winning]{gxh5 leaves White winning}. {The game went 41... Bd3 42. Ke3 Bf1
      43. h6 Kf6 44. Ne5}, and lasted five moves more.
