title: A king hunt
fen: r3n3/1p1q4/1Qp2pk1/8/P1B1K3/2P2N2/1P3Pb1/R3R3 b - - 0 30
game:
  white: Tartakower, Savielly
  black: Euwe, Max
  event: Venice
  year: 1948
  result: 0-1
played: Nd6+
continued: |
  31. Kd3 Qf5+ 32. Kd4 Qf4+ 33. Kd3 Qxc4+ 34. Kc2 Bxf3 35. b3 Be4+ 36. Kb2 Qd3 37. Rg1+ Kf7
  38. Rac1 Qd2+ 39. Ka3 Nc4+ 40. bxc4 Rxa4+ 41. Kxa4 Qa2+ 42. Kb4 Qb2+
themes: check
task: |
  Euwe has drawn the white king to e4, and is a rook and a pawn down. Nothing is loose, and he has many
  checks. Which quadrant comes first, and which check would you give there?
candidates: Nd6+, Qf5+, Qg4+
text: |
  Black's bishop attacks the knight on f3, but the king defends it and the trade would be even. White's
  queen attacks b7 and c6, and both are defended. So *U* is zero everywhere, even with a king in the middle
  of the board, and the order goes by moves alone.

  Your eye is probably on the kingside, near the white king. Yet Black has only {Φ.N(Q4)} moves into Q4. He
  has {Φ.N(Q2)} into Q2 and {Φ.N(Q1)} into Q1, the corner where nothing seems to be happening, because his
  queen, rook and knight all bear on it.

  The queen checks on the kingside are the ones that a club player tries first, and they even win a piece.
  After `30... Qg4+? 31. Ke3 Qxf3+ 32. Kd2`, however, the king is running home, and White's queen is ready
  to come back to e3. `30... Qf5+? 31. Ke3 Qxf3+ 32. Kd2` is the same position. Black's rook and knight have
  taken no part, and [he is lost]{Qf5+ leaves Black lost}.

  Euwe found the right check in Q1, **`30... Nd6+!`**. It brings a new piece into the attack, and
  [the knight hits the bishop on c4 as well]{then the knight on d6 attacks the bishop on c4}. The game went
  **`31. Kd3 Qf5+ 32. Kd4 Qf4+ 33. Kd3 Qxc4+ 34. Kc2 Bxf3`**. This way Black had collected both minor
  pieces, with his attack still going, and he won eight moves later.
