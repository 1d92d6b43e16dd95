title: One knight backs up the other
fen: rn3rk1/ppq2ppp/2pb1n2/3p1bB1/8/1QNP1NP1/PP2PPBP/R4RK1 b - - 7 10
game:
  white: Krämer, Adolf
  black: Van Nüss, Alfred
  event: Dortmund
  year: 1928
played: Nbd7
themes: development, defence
text: |
  No black man is in danger of being lost, but there is a positional threat. The queen has gone to c7,
  so the knight on f6 is protected only by a pawn, and a routine move such as `10... Re8` allows
  `11. Bxf6 gxf6`. The king's cover is then broken for good, and [White has the upper
  hand]{Re8 leaves Black worse}.

  **`10... Nbd7`** brings out the last minor piece and connects the rooks. If White now exchanges on f6,
  one knight replaces the other and goes on watching d5 and e4. [The game stays
  level]{Nbd7 keeps the game level}, whereas `10... Na6` [leaves Black worse]{Na6 leaves Black worse}.
  An exchange count calls bishop for knight a fair trade however you recapture, so the damage to your
  pawns is something to check for yourself.
notes:
  V: |
    Doubled pawns mean nothing to the formula, but development does. Of the knight's two exits the
    central one gains more squares, {V.A(Nbd7)} to {V.A(Na6)}, and {V picks Nbd7}.
  V2: |
    Putting the question to the bishop earns {V2.T}, and {V2 picks h6}. It provokes the very exchange
    that Black should fear, `11. Bxf6 gxf6`; none of the eleven terms looks at broken pawns.
  Phi: |
    Nothing is at stake, so {Φ points to Q1}, where {Φ.N(Q1)} of Black's moves end.
  S: |
    Two knights can reach d7. One comes in from the edge and the other retreats from f6, so
    {S prefers Nbd7 to Nfd7}.
