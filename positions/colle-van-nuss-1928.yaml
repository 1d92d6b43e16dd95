title: Two rooks for a queen
fen: 2rrb1k1/ppq1bppp/4pn2/6B1/3P4/3BN3/PP2QPPP/2RR2K1 b - - 16 19
game:
  white: Colle, Edgar
  black: Van Nüss, Alfred
  event: Dortmund
  year: 1928
played: Qd7
continued: |
  20. Rxc8 Rxc8 21. d5 g6 22. d6 Qxd6 23. Bxg6 Qc5 24. Bxf6 Bxf6 25. Bb1 Bc6 26. b3 Qg5 27. h3 h5 28. Qd3
  Kf8 29. Kh1 Rd8 30. Qf1 Rxd1 31. Qxd1 Be5 32. Qe2 Bc7 33. Bd3 Bb6 34. Kg1 f5 35. h4 Qxh4 36. Bb5 Bxe3
  37. Qxe3 Bxb5 38. Qc5+ Qe7 39. Qxb5 Kf7 40. Qe5 Kg6 41. Qb8 a6 42. Qg8+ Kh6 43. Qh8+ Qh7 44. Qf6+ Qg6
  45. Qh8+ Qh7 46. Qf6+ Qg6 47. Qe7 f4 48. Qf8+ Kg5 49. Qd8+ Qf6 50. Qg8+ Kh6 51. Qc8 Qf7 52. Kh2 Kg6
  53. Qc2+ Kf6 54. Qd2 Ke7 55. Qb4+ Kd8 56. Qd6+ Kc8 57. f3 Qf5 58. a4 h4 59. b4 h3 60. gxh3 Qc2+ 61. Kg1
  Qg6+ 62. Kf1 Qb1+ 1/2-1/2
themes: material, exchange
text: |
  A rook attacks the queen, and the habit of a lifetime says that she must move away. In the game she
  did, and after **`19... Qd7`** [the position was equal]{Qd7 keeps the game level}.

  Now do the sum. The rook on c1 is defended once, by its partner, and attacked twice, by the queen and
  the rook behind her. So `19... Qxc1! 20. Rxc1 Rxc1+` would give a queen, worth {value(queen)}, for two
  rooks worth {value(rook)} each. The profit is real here: Black's king is safe, and after
  `21. Nf1 Rcc8` his rooks can gang up on the isolated d-pawn. [Black has the
  advantage]{Qxc1 leaves Black better}. Arithmetic has no feelings about the queen, and sometimes that
  is its strength.
notes:
  V: |
    The exchange on c1, counted to its end, gives *M* = {V.M(Qxc1)}. That and the bonus for taking a
    rook easily cover the squares lost, so {V picks Qxc1}.
  V2: |
    Two rooks for the queen [resolves to a pawn's profit]{V2.R(Qxc1) = 1}. That is just enough to beat
    `19... Qa5`, which scores for attacking a2 and the bishop on g5.
editions:
  v3:
    title: Facing a rook on the c-file
    task: |
      White has put a rook opposite the black queen. What would you play?
    candidates: Qxc1, Qd7, Bc6
    text: |
      Van Nüss stepped aside with **`19... Qd7`**, as most of us would, and the game was eventually drawn.
      Blocking with `19... Bc6` is as good and no better. Neither loses anything, and neither wins anything.

      But White has a loose piece too. Counting the rook that stands behind the queen, {c1 is attacked twice
      and defended once}. We seldom count an exchange that begins with our own queen, so do it slowly. After
      `19... Qxc1! 20. Rxc1 Rxc1+` Black has taken two rooks at {value(rook)} each and given a queen at
      {value(queen)}. That makes *M* equal to {S.M(Qxc1)}, which [is enough]{S.M decides for Qxc1 over Bc6} to
      outscore the bishop's move to the centre.

      Two rooks are not always better than a queen. They need a safe king and something to attack, and here
      they have both. After `21. Nf1 Rcc8` {then the pawn on d4 is isolated}, and [Black has the
      advantage]{Qxc1 leaves Black better}.
