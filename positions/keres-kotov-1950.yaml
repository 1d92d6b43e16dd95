title: A defender in name only
fen: r1b1kb1r/1p1n1ppp/p2ppn2/6BB/2qNP3/2N5/PPP2PPP/R2Q1RK1 w kq - 2 10
game:
  white: Keres, Paul
  black: Kotov, Alexander
  event: Budapest
  year: 1950
played: Nxe6
continued: |
  10...  Qxe6 11. Nd5 Kd8 12. Bg4 Qe5 13. f4 Qxe4 14. Bxd7 Bxd7 15. Nxf6 gxf6 16. Bxf6+ Kc7 17. Bxh8 Bc6
  18. Qd2 Bh6 19. Rae1 Qg6 20. Re7+ Kd8 21. Rfe1 a5 22. Bd4 Ra6 23. Qf2 Bf8 24. Bb6+ Kc8 25. Re8+ Bxe8
  26. Rxe8+ Kd7 27. Rxf8 1-0
themes: pin, sacrifice
text: |
  The bishop on h5 looks misplaced, and {Black threatens Nxh5}, since the white queen cannot guard both
  it and the knight on d4. But the bishop pins the pawn on f7, which therefore defends nothing.

  After Keres's **`10. Nxe6!`** Kotov could recapture only with the queen, and **`10... Qxe6 11. Nd5`**
  prepared a fork on c7. Then {the game went 11... Kd8 12. Bg4 Qe5 13. f4 Qxe4 14. Bxd7 Bxd7 15. Nxf6},
  with the king still stranded. [White's attack is worth far more than the piece]{Nxe6 leaves White
  winning}, whereas `10. Be2` [gives him nothing special]{Be2 keeps the game level}. Counting records a
  knight lost for a pawn. It cannot tell that the wrong piece has had to take it.
notes:
  V: |
    {V picks Bxf6}, an even exchange that helps Black to untangle. The sacrifice has *M* = {V.M(Nxe6)},
    and no term rewards dragging a queen to a bad square.
  V2: |
    {The safety check rejects Nxe6} as soon as the queen recaptures, and the attack that follows is too
    slow for any term. The pick is [an even trade on f6]{V2 picks Bxf6}, which [lets the chance
    go]{loss(Bxf6) > 2}.
editions:
  v3:
    title: A bishop on the edge
    task: |
      Nothing is loose by the count, but Keres's bishop on h5 is attacked. Is it misplaced, or is it doing
      something?
    candidates: Nxe6, Bf3, Bxf6
    text: |
      It is doing a great deal: {the pawn on f7 is pinned}, and so does not really defend e6. `10. Bf3?`
      gives up the pin for [a level game]{Bf3 keeps the game level}, and `10. Bxf6? Nxf6` helps Black to
      untangle.

      Keres struck with **`10. Nxe6!`**. Only the queen could take, and **`10... Qxe6 11. Nd5`**
      threatened a fork on c7. Then {the game went 11... Kd8 12. Bg4 Qe5 13. f4 Qxe4 14. Bxd7 Bxd7
      15. Nxf6 gxf6 16. Bxf6+ Kc7 17. Bxh8}, and White, with a rook and a pawn for a bishop, won.

      With nothing loose, {Φ} stays in White's own half. The score records [a knight lost for a
      pawn]{S.M(Nxe6) = -2}, which is true, but it cannot know that the queen has been dragged in among
      the white pieces.
