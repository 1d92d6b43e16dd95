title: An attacked bishop finds a check
fen: 2kr4/1p1r1p1p/ppb3p1/8/1bP1P3/2P2P2/P5PP/R2NRNK1 b - - 0 21
game:
  white: Lasker, Emanuel
  black: Steinitz, Wilhelm
  event: World Championship
  year: 1894
played: Bc5+
continued: |
  22. Kh1 Rd3 23. Rc1 a5 24. Nde3 f5 25. exf5 gxf5 26. h3 Rg8 27. Nd5 Bxd5 28. cxd5 Rxd5 29. Rcd1 Rxd1
  30. Rxd1 f4 31. Kh2 Re8 32. a4 Kc7 33. h4 Kc6 34. c4 Bb4 35. Kh3 Re1 36. Rxe1 Bxe1 37. Kg4 Kc5 38. Kxf4
  Kxc4 39. Ke4 Bxh4 40. g3 Bd8 41. Ne3+ Kb4 42. Kd3 Kxa4 43. Kc2 Kb4 44. f4 Kc5 45. f5 Kd6 46. g4 b5
  47. Nd1 Ke5 48. Nc3 b4 49. Na4 Kd4 50. Nb2 b5 51. Kb3 Be7 52. g5 a4+ 53. Nxa4 bxa4+ 54. Kxa4 Ke5 55. Kb3
  Kxf5 0-1
themes: check, in-between move
text: |
  Black is a pawn down, with two bishops and the d-file to show for it, and one of the bishops is attacked.
  It has several safe squares. The trouble with most of them is that they hand over the move: after
  `21... Bd6?! 22. Nfe3` White's knights begin to untangle, with d5 in view, and [the game is about
  equal]{Bd6 keeps the game level}.

  Steinitz's **`21... Bc5+`** saves the bishop without giving the knights that time. Anything that blocks on
  e3 will be pinned, and Lasker's **`22. Kh1`** takes the king further from the centre. Steinitz went on
  **`22... Rd3`**. The engine prefers to start with `22... f5 23. exf5 gxf5 24. Nde3 Rd3`, opening a
  diagonal for the second bishop, and [Black is better]{Bc5+ leaves Black better}.
notes:
  V: |
    On d6 the bishop would gain slightly more squares, {V.A(Bd6)} against {V.A(Bc5+)}. Such differences
    vanish beside the {V.K} points for a safe check, and {V picks Bc5+}.
  V2: |
    Among several rescues of the bishop, one leaves White {V2.O(Bc5+)} safe replies where the retreat to
    d6 leaves {V2.O(Bd6)}. That is how the score recognises a gain of time, and {V2 picks Bc5+}.
editions:
  v3:
    title: A choice of squares
    task: |
      Lasker's pawn attacks a bishop. Name the quadrant in which the bishop stands, and then the quadrants
      of its escape squares. Which square is best?
    candidates: Bc5+, Ba3, Bd6
    text: |
      A loose piece counts where it stands, so the bishop on b4 puts {Φ.U(Q3)} points into Black's Q3. But
      only one of its safe squares lies there, and `21... Ba3` leaves it on the edge while White untangles
      his knights with `22. Nfe3`.

      An attacked piece often has to leave its quadrant, which is why you search a second one. In Q1 the
      bishop has a5, c5 and d6, and in Q2 it has e7 and f8. The solid `21... Bd6` again allows `22. Nfe3`,
      with [a level game]{Bd6 keeps the game level}. Steinitz played **`21... Bc5+!`**, so that a knight
      going to e3 would be pinned. After **`22. Kh1 Rd3`** his rook was in, and [Black stands
      better]{Bc5+ leaves Black better} although he is a pawn down. He won in 55 moves.
