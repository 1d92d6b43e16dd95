title: A king dragged across the board
fen: rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ - 6 11
game:
  white: Lasker, Edward
  black: Thomas, George
  event: London
  year: 1912
played: Qxh7+
continued: 11...  Kxh7 12. Nxf6+ Kh6 13. Neg4+ Kg5 14. h4+ Kf4 15. g3+ Kf3 16. Be2+ Kg2 17. Rh2+ Kg1 18. Kd2# 1-0
themes: mate, sacrifice, discovered attack
text: |
  Queen and bishop are trained on h7, with only White's own knight in the way. The obvious `11. Nxf6+?`
  clears the diagonal with check, but `11... gxf6` lets the black queen defend along the rank and [the
  attack is over]{Nxf6+ keeps the game level}.

  Edward Lasker reversed the order, and **`11. Qxh7+!!`** [mates in seven]{Qxh7+ mates in 7}. After
  **`11... Kxh7 12. Nxf6+`** the check is double, so the knight cannot be taken, and `12... Kh8` runs into
  `13. Ng6#`. The king must walk, and {the game ended 12... Kh6 13. Neg4+ Kg5 14. h4+ Kf4 15. g3+ Kf3
  16. Be2+ Kg2 17. Rh2+ Kg1 18. Kd2#}. With `14. f4+` it would have been a move shorter. No tally of
  material will suggest such a move. When a combination just fails, try the same moves in a different
  order.
notes:
  V: |
    {V picks Nxf6+}, an even trade with a small bonus for capturing. The queen sacrifice is judged on
    its first move alone and scores {V(Qxh7+)}.
  V2: |
    With a forced mate on the board, {V2 picks O-O}. The queen sacrifice scores far too low, and
    [would fail the check]{the safety check rejects Qxh7+}. Only the [single reply]{V2.O(Qxh7+) = 1}
    hints that it deserves a longer look.
editions:
  v3:
    title: Four attackers
    task: |
      Nothing is loose, and White has yet to castle. But four of his pieces are aimed at the black king.
      Is this a moment for the method, or for calculation?
    candidates: Qxh7+, Nxf6+, O-O
    text: |
      With nothing loose, {Φ} can only count moves, and most of White's moves end in his own half. It
      therefore leaves out the one corner of the board that matters. Of our three candidates only
      `11. O-O?` survives. It is a healthy move, but Black removes an attacker with `11... Bxe5 12. Qxe5`,
      and White has [an ordinary advantage]{O-O leaves White better}.

      The warning could hardly be plainer. The queen attacks h7, which only the king defends, and the
      bishop on d3 will join her as soon as the knight on e4 moves. Most players would try `11. Nxf6+?`,
      and so would the score, which sees an even trade with check. But `11... gxf6!` opens the seventh
      rank, so that the black queen defends h7, and [the attack is over]{Nxf6+ keeps the game level}.

      Edward Lasker changed the order of the moves: **`11. Qxh7+!! Kxh7 12. Nxf6+`**. Now the knight's
      capture is a double check, from knight and bishop, and Black has no time to take back. The retreat
      `12... Kh8` allows `13. Ng6#`, so Thomas had to come out with **`12... Kh6`**.

      From here on he never had a choice. After **`13. Neg4+ Kg5 14. h4+ Kf4 15. g3+ Kf3 16. Be2+ Kg2
      17. Rh2+ Kg1`** the king had crossed the whole board, each time by his only legal move. Lasker
      uncovered the other rook with **`18. Kd2#`**. Castling long would have been mate as well, and the
      engine finds a way that is one move shorter, beginning with `14. f4+`.

      The score stops at the first capture and reports [a queen lost for a pawn]{S.M(Qxh7+) = -8}, so it
      fails as badly as the quadrants do. Yet the calculation is easier than its length suggests, since
      Black has only one real decision to make, on move twelve.
