title: The right knight
fen: r1b1kb1r/1pp2ppp/p1p5/4N3/3qN3/8/PPPP1PPP/R1BQ1RK1 b kq - 2 8
game:
  white: Znosko-Borovsky, Eugene
  black: Rubinstein, Akiba
  event: Ostend
  year: 1907
played: Qxe5
continued: |
  9. Re1 Be6 10. d4 Qf5 11. Bg5 Bd6 12. g4 Qg6 13. f4 f5 14. Nxd6+ cxd6 15. d5 O-O 16. Rxe6 Qf7 17. Qe2
  fxg4 18. Qxg4 cxd5 19. Rae1 Rac8 20. Qg2 Qf5 21. Bh6 Rc7 22. Re7 Rf7 23. Re8+ Rf8 24. R1e7 Qf6 25. Qxd5+
  Kh8 26. Rxf8+ Qxf8 27. Rxc7 1-0
themes: material, capture
text: |
  The queen attacks two undefended knights, and either capture restores the material balance. What the
  count cannot show is that the survivor will stand on an open file, between a white rook and the black
  king.

  After `8... Qxe4? 9. Re1` the rook hits the queen, and Black has no time to close the file.
  `9... Qf5 10. Ng6+ Be6 11. Nxh8` [loses material]{Qxe4 loses material}. Rubinstein chose
  **`8... Qxe5`**, and now the remaining knight is in the rook's way, so that the game's **`9. Re1`** did
  not attack the queen. The engine tries `9. d4` instead, but `9... Qd5 10. Re1 Be6` shuts the
  file in time and [Black is fine]{Qxe5 keeps the game level}. With an uncastled king, allow for an
  enemy rook on e1 before you capture.
notes:
  V: |
    The captures are equal in everything but a single square of activity. {V picks Qxe5} by {V(Qxe5)} to
    {V(Qxe4)}, which is luck; so close a result means that you must calculate.
  V2: |
    {V2 picks Qxe5} by less than a point, on one extra move of mobility. That is luck:
    {the safety check passes Qxe4} too, since the discovered check comes a move beyond its reach.
editions:
  v3:
    title: A queen between two knights
    task: |
      Black is a piece down, and his queen attacks two knights. Make your list before you examine anything on
      it.
    candidates: Qxe5, Qxe4, Be6
    text: |
      When two pieces are loose, it is easy to write down one capture and think the job done. Here `8...
      Qxe4?` may come to hand first, but after `9. Re1` the queen is attacked, and when she moves the
      knight uncovers a check: `9... Qf5 10. Ng6+ Be6 11. Nxh8`. Closing the file first with `8... Be6?` gives White
      time for `9. Nxf7`.

      Rubinstein played **`8... Qxe5`**. The score is the same, but now the surviving knight stands in the
      rook's way, so that **`9. Re1`** did not attack the queen, and **`9... Be6`** shut the file. The game
      was then about level, though he went on to lose it.
