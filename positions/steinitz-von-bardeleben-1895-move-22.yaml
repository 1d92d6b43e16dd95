title: The rook that could not be taken
fen: r1r1k3/pp1qn2p/5pp1/3p2N1/6Q1/8/PP3PPP/2R1R1K1 w - - 2 22
game:
  white: Steinitz, Wilhelm
  black: Von Bardeleben, Curt
  event: Hastings
  year: 1895
played: Rxe7+
continued: 22...  Kf8 23. Rf7+ Kg8 24. Rg7+ Kh8 25. Rxh7+ 1-0
themes: sacrifice, check
text: |
  White's queen and knight are attacked and his back rank has no air. Bailing out with
  `22. Qxd7+? Kxd7 23. Nxh7` [leads to a level ending]{Qxd7+ keeps the game level}, and the arithmetic
  sees nothing much better. Steinitz offered a rook as well with **`22. Rxe7+!!`**.

  The black queen is tied to c8: `22... Qxe7 23. Rxc8+ Rxc8 24. Qxc8+` leaves White with a knight for a
  pawn. If the king takes, `22... Kxe7 23. Qb4+ Ke8 24. Re1+ Kd8 25. Ne6+` forces Black to give up his
  queen. In the game he sidestepped with **`22... Kf8`**, when `23. Qxd7?? Rxc1+` would mate White, but
  Steinitz kept checking with **`23. Rf7+`**. Hanging pieces can wait for as long as the checks last.
notes:
  V: |
    Exchanging queens removes the largest loose piece and collects the capture bonus, so
    {V picks Qxd7+}. The [winning move]{Rxe7+ leaves White winning} is charged for the queen it leaves
    on g4 and sinks to {V(Rxe7+)}.
  V2: |
    {The safety check passes Rxe7+}, finding no reply that wins enough for Black. But the winning lines
    need checks that capture nothing, so the sacrifice scores poorly and {V2 picks Qxd7+}.
editions:
  v3:
    title: Steinitz at Hastings
    task: |
      Steinitz is a pawn down, his queen and knight are both loose, and his king has no escape from the
      back rank. Can he do better than save his pieces?
    candidates: Rxe7+, Qxd7+, Ne6
    text: |
      The method deals with the emergency sensibly. `22. Ne6?` shields the queen and rescues the knight in
      one move, although [Black is then comfortable]{eval(Ne6) < 0} after `22... Rxc1 23. Rxc1 Rc8`.
      Outside the two chosen quadrants there is `22. Qxd7+? Kxd7 23. Nxh7`, with [a level ending]{Qxd7+
      keeps the game level}.

      The winning move lies in one of the right quadrants, so this failure belongs to the score. It
      [charges the move six pawns]{S.M(Rxe7+) = -6}, which is the queen left on g4 less a knight taken.
      The warning is that Black's queen has too many jobs. She guards e7 and c8, and she herself is
      protected only by the king.

      Steinitz played **`22. Rxe7+!!`**. If the queen takes, `22... Qxe7 23. Rxc8+ Rxc8 24. Qxc8+` leaves
      White with a knight for a pawn. If the king takes, `22... Kxe7 23. Qb4+ Ke8 24. Re1+ Kd8 25. Ne6+`
      costs Black his queen.

      Von Bardeleben found **`22... Kf8`**, and a remarkable position arose. All four white pieces are
      attacked, and White cannot take the queen, because `23. Qxd7?? Rxc1+` mates him. He must go on
      checking, and the rook did so with **`23. Rf7+! Kg8 24. Rg7+!`**. It still cannot be taken. The
      queen's capture allows the exchanges on c8, and `24... Kxg7` loses her to `25. Qxd7+`, this time
      with check.

      After **`24... Kh8 25. Rxh7+`** the game ended. With the h-pawn gone, the white queen can join in.
      The finish might have been `25... Kg8 26. Rg7+ Kh8 27. Qh4+ Kxg7 28. Qh7+ Kf8 29. Qh8+ Ke7 30. Qg7+
      Ke8 31. Qg8+ Ke7 32. Qf7+ Kd8 33. Qf8+ Qe8 34. Nf7+ Kd7 35. Qd6#`. That makes fourteen checks in a
      row from the diagram, and Black never has time to take on c1.
