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
  `58. Bh5? Kd3 59. Bg6 Kxe3`, and [White is lost]{Bh5 leaves White lost}.

  **`58. Be2+`** is [the only defence]{58. Be2+ is the only move}. Spielmann retreated, **`58... Kd5`**, and
  the game was soon drawn. If Black blocks with `58... Bd3`, his own bishop occupies the square that the
  king needs, and White steps away with `59. Bh5`, ready to check again if it returns to e4. [The ending is
  level]{Be2+ keeps the game level}. In a blocked position, find the square by which the enemy king means to
  enter, and spend your moves on that.
notes:
  V: |
    The bishop is unattacked on e2, so the check is safe and worth {V.K} points. No other move
    comes near that, and {V picks Be2+}.
  V2: |
    The scan finds nothing but the two bishop checks, and {the safety check rejects Bb3+}, which the
    king would capture. The only defence is reached by elimination, with no notion of why d3 matters.
editions:
  v3:
    title: The king at the door
    task: |
      Nothing is loose, but Spielmann's king is about to walk in. Seitz has only ten moves. Where do most of
      them end, and which one holds?
    candidates: Be2+, Bc2, h4
    text: |
      {Black threatens Kd3}, after which the white pawns fall. The danger is on the queenside, but White has
      only {Φ.N(Q1)} moves there, against {Φ.N(Q2)} in Q2.

      The queenside try is `58. Bc2?`, which covers d3 but allows `58... Bxc2 59. Kxc2`, and [the pawn
      ending is lost]{Bc2 leaves White lost}. Waiting with `58. h4?` lets the king in by `58... Kd3`. That
      leaves **`58. Be2+!`**, [the only defence]{58. Be2+ is the only move}. If Black blocks with
      `58... Bd3`, his own bishop occupies the square that his king needs, and White steps away with
      `59. Bh5`. Spielmann tried **`58... Kd5`**, and the game was drawn six moves later.
