title: The bishop or the check?
fen: rnb1k2r/pp3ppp/4pP2/q5B1/2pN4/2P5/P4PPP/R2QKB1R b KQkq - 0 10
game:
  white: Topalov, Veselin
  black: Naiditsch, Arkadij
  event: Dortmund
  year: 2005
played: Qxg5
continued: |
  11. fxg7 Qxg7 12. Qd2 O-O 13. Bxc4 a6 14. O-O Rd8 15. Qf4 b5 16. Qc7 Qf8 17. Bd3 Rd7 18. Qf4 Bb7
  19. Rae1 Qg7 20. Be4 Kh8 21. Re3 Bxe4 22. Qxe4 Rd5 23. Nxe6 fxe6 24. Qxe6 Rd7 25. Rg3 Qf8 26. Re1 Raa7
  27. Qf6+ 1-0
themes: material, capture
text: |
  Black is a piece down and has a choice of ways to use his queen. `10... Qxc3+?` is the one that catches
  the eye, taking a pawn with check and spoiling White's castling. But the rook on a1 is protected, and the
  checks run out: `11. Ke2 Qb2+ 12. Kf3 Qa3+ 13. Be3`. The white king looks odd on f3, yet the extra piece
  is still there and [Black is lost]{Qxc3+ leaves Black lost}.

  The queen also looks along the fifth rank, where a bishop stands undefended. Naiditsch took it with
  **`10... Qxg5`**, and after the game's **`11. fxg7 Qxg7`** the dangerous pawn has gone as well and [the
  game is even]{Qxg5 keeps the game level}. Sideways captures are the easiest to overlook, especially with a
  check to distract you.
notes:
  V: |
    Even with its bonus the check reaches only {V(Qxc3+)}. A bishop, less a pawn left hanging, gives *M*
    = {V.M(Qxg5)} and a total of {V(Qxg5)}, so {V picks Qxg5}.
  V2: |
    Leaving White {V2.O(Qxc3+)} safe replies is worth a good deal, but less than the difference between
    a bishop and a pawn. {V2 picks Qxg5}, which attacks f6 into the bargain.
editions:
  v3:
    task: |
      In a sharp opening {Black is a piece down for a pawn}. He can capture on c3, f6 or g5. What is each
      capture worth?
    candidates: Qxg5, Qxc3+, gxf6
    text: |
      Most eyes go first to `10... Qxc3+?`, which takes a pawn with check and attacks the rook and the
      knight as well. But the white queen defends both of them, and after `11. Ke2 Qb2+ 12. Kf3` Black has
      won one pawn and no more. [He is lost]{Qxc3+ leaves Black lost}. The recapture `10... gxf6?` is worth
      nothing by the count, since {the bishop on g5 defends f6}, and it gives White time for `11. Bd2`.

      Now follow the queen's line along the fifth rank. There {the bishop on g5 is undefended}, so that
      exchange is worth {exchange(g5)}. Naiditsch played **`10... Qxg5!`**, and after **`11. fxg7 Qxg7`** he
      had his piece back and [a level game]{Qxg5 keeps the game level}, although Topalov won it in the end.
