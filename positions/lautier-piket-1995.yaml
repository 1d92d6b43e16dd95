title: A check buys time to defend
fen: 5r2/p1R2p1k/1p5p/5p2/2P4q/P1Q5/1P3r1P/1K4R1 b - - 1 26
game:
  white: Lautier, Joël
  black: Piket, Jeroen
  event: Dortmund
  year: 1995
played: Qe4+
continued: |
  27. Ka2 Rg2 28. Rxg2 Qxg2 29. Qe5 Qe4 30. Qf6 f4 31. h4 b5 32. h5 bxc4 33. Rc6 Kg8 34. Qxh6 Qd5 35. Rd6
  Qe5 36. Rd1 Qe3 37. Qg5+ Kh7 38. Rg1 Qd4 39. Qf5+ Kh8 40. Rg6 fxg6 41. Qxf8+ Kh7 42. Qf7+ Qg7 43. hxg6+
  Kh6 44. Qxf4+ Kxg6 45. Qg4+ Kf6 46. Qd4+ Kg6 47. Qxc4 Kf5 48. Kb3 Qb7+ 49. Qb4 Qa6 50. Qc5+ Ke6 51. Qc4+
  Qxc4+ 52. Kxc4 Kd6 53. Kb5 Kc7 54. Ka6 Kb8 55. a4 Ka8 56. a5 Kb8 57. b3 Ka8 58. b4 Kb8 59. b5 Ka8 60. b6
  1-0
themes: activity, check
text: |
  Queen and rook both attack h2, but Black has no time for it: {White threatens mate} on g7, and
  `26... Rxh2?? 27. Qg7#` would be an abrupt finish. Even the natural `26... Rg8??` [allows
  mate]{Rg8 allows mate}, starting with `27. Rxf7+`. The g-file has to be blocked, and
  `26... Rg2? 27. Rxg2` [only gives away a rook]{Rg2 loses a rook}.

  It would work if g2 were protected. Hence **`26... Qe4+!`**, which puts the queen on the long diagonal
  without losing a move. After **`27. Ka2 Rg2 28. Rxg2 Qxg2`** the danger has passed and [the game is
  level]{Qe4+ keeps the game level}. Arithmetic can find this without ever noticing the mate. A check
  can be a way of getting a defender to its post for nothing.
notes:
  V: |
    From the edge to the centre the queen gains {V.A(Qe4+)} squares, and she gives a safe check as well.
    {V picks Qe4+}, which is lucky, for its second choice [is mated at once]{Rxh2 allows mate}.
  V2: |
    {The safety check rejects Qxh2}, since it does notice the mate on g7. The check on e4 was ahead in
    any case, with {V2.O(Qe4+)} safe replies and a large gain in mobility.
editions:
  v3:
    title: When the whole list loses
    task: |
      Piket would like to take on h2. See what White threatens first, and then make a list for Black.
    candidates: Qe4+, Rg2, Rg8
    text: |
      {White threatens mate} on g7, so the pawn must wait. Two defences suggest themselves, and both are rook
      moves to the g-file. `26... Rg8??` lets go of f7, and [allows a different mate]{Rg8 allows mate} that
      begins with `27. Rxf7+`. The block `26... Rg2?` [gives away a rook]{Rg2 loses a rook} to `27. Rxg2`.

      Do not settle for the less bad of the two. Go through the checks, and ask of each whether it improves
      one of the defences. The block would work if g2 were guarded, and **`26... Qe4+!`** puts the queen on
      the long diagonal without giving White time to mate. After **`27. Ka2 Rg2 28. Rxg2 Qxg2`** the danger
      had passed and [the game was level]{Qe4+ keeps the game level}, although Lautier won it in a pawn
      ending more than thirty moves later.
