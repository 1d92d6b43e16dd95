title: The check that holds the door
fen: 8/6p1/7p/5p2/2k1bP2/2p1P1P1/7P/2KB4 w - - 4 58
game:
  white: Seitz, Jakob
  black: Spielmann, Rudolf
  event: Dortmund
  year: 1928
played: Be2+
continued: 58...  Kd5 59. Bd1 Bd3 60. Bf3+ Kd6 61. Bd1 Kc5 62. Bh5 Kd5 63. Bf3+ Kc5 64. Bd1 1/2-1/2
themes: check, defence
text: |
  All White's pawns stand on dark squares, where neither bishop can touch them, but the black king can.
  {Black threatens Kd3}, and once he gets in they fall one after another. A waiting move shows it:
  `58. Bh5 Kd3 59. Bg6 Kxe3`, and [White is lost]{Bh5 leaves White lost}.

  **`58. Be2+`** is [the only defence]{the engine prefers Be2+}. If the king retreats, the bishop guards
  d3 from its new post. If Black blocks with `58... Bd3`, his own bishop occupies the square that the
  king needs, and White steps away with `59. Bh5`, ready to check again when it moves. [The ending is
  held]{Be2+ keeps the game level}. In a blocked position, find the square by which the enemy king means
  to enter, and spend your moves on that.
notes:
  V: |
    The bishop is unattacked on e2, so the check is safe and worth {V.K} points. Nothing else on the
    board scores at all, and {V picks Be2+}.
  V2: |
    The scan finds nothing but the two bishop checks, and {the safety check rejects Bb3+}, which the
    king would capture. The only defence is reached by elimination, with no notion of why d3 matters.
  Phi: |
    White has few moves, and {Φ.N(Q2)} of them end in Q2, so {Φ points to Q2}.
  S: |
    A check and a step in from the edge add up to {S(Be2+)}. {S picks Be2+}, unaware that everything
    else loses.
