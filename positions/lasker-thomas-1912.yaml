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
  Queen and bishop are trained on h7, with only White's own knight in the way. The obvious `11. Nxf6+`
  clears the diagonal with check, but `11... gxf6` lets the black queen defend along the rank and [the
  attack is over]{Nxf6+ keeps the game level}.

  Edward Lasker reversed the order, and {11. Qxh7+ mates in 7}. After `11... Kxh7 12. Nxf6+` the check
  is double, so the knight cannot be taken, and `12... Kh8` runs into `13. Ng6#`. The king must walk:
  `12... Kh6 13. Neg4+ Kg5 14. f4+ Kh4 15. g3+ Kh3 16. Bf1+ Bg2 17. Nf2#` is the quickest finish. No
  tally of material will suggest such a move. When a combination just fails, try the same moves in a
  different order.
notes:
  V: |
    {V picks Nxf6+}, an even trade with a small bonus for capturing. The queen sacrifice is judged on
    its first move alone and scores {V(Qxh7+)}.
  V2: |
    With a forced mate on the board, {V2 picks O-O}. The queen sacrifice scores far too low, and
    [would fail the check]{the safety check rejects Qxh7+}. Only the [single reply]{V2.O(Qxh7+) = 1}
    hints that it deserves a longer look.
  Phi: |
    Nothing is loose, so the number of moves decides and {Φ points to Q2 and Q1}, far from the black
    king.
  S: |
    Left with quiet moves at home, {S picks c3} for one step towards the centre, and the mate goes
    unnoticed.
