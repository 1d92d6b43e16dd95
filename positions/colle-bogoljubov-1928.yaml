title: A fork with check
fen: 5b2/3r1k1p/2p3p1/5p2/2N1bP2/2B5/7P/2R3K1 w - - 0 41
game:
  white: Colle, Edgar
  black: Bogoljubov, Efim
  event: Dortmund
  year: 1928
played: Ne5+
continued: |
  41...  Ke6 42. Nxd7 Kxd7 43. Rd1+ Bd5 44. Kf2 Bd6 45. Ke3 g5 46. fxg5 Bxh2 47. Bd4 Ke6 48. Kf2 Kf7
  49. Ra1 Kg6 50. Ra7 Kxg5 51. Rxh7 Bd6 52. Rd7 Bb4 53. Rb7 c5 54. Rb5 cxd4 55. Rxd5 Bc3 56. Kf3 Kf6
  57. Rd8 1/2-1/2
themes: check, fork
text: |
  White is two pawns down against a pair of bishops, and matters are about to get worse, for
  {Black threatens Bc5+}. An active rook move shows how: `41. Ra1? Bc5+ 42. Kf1 Bd3+ 43. Kg2 Bxc4`, and
  [the knight has gone]{Ra1 loses a piece}. Quiet defence with `41. Kf2?` avoids that but [leaves a lost
  ending]{Kf2 leaves White lost}.

  For one move, though, Black's king and rook stand a knight's jump from the same square.
  Colle's **`41. Ne5+!`** [forks them]{Ne5+ wins the exchange}, and after **`41... Ke6 42. Nxd7 Kxd7`**
  White has a rook against a bishop and two pawns, [enough to hold]{Ne5+ keeps the game level}. Go through
  your checks on every turn, even in a position you have given up on.
notes:
  V: |
    A fork is not in the formula, but a safe check is. Nothing can capture on e5, so the knight earns
    {V.K} points and {V picks Ne5+}. The check on d6 would earn none.
  V2: |
    The scan flags the fork twice, as a check and as a threat. Resolved material then plays out knight
    for rook and [credits the difference]{V2.R(Ne5+) = 2}, which a count on one square cannot do.
