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
  `22. Qxd7+ Kxd7 23. Nxh7` [leads to a level ending]{Qxd7+ keeps the game level}, and the arithmetic
  sees nothing much better. Steinitz put a third piece under attack with **`22. Rxe7+`**.

  The black queen is tied to c8: `22... Qxe7 23. Rxc8+ Rxc8 24. Qxc8+` leaves White a knight up. If the
  king takes, `22... Kxe7 23. Qb4+ Ke8 24. Re1+ Kd8 25. Ne6+` forces Black to give up his queen. In the
  game he sidestepped with `22... Kf8`, when `23. Qxd7 Rxc1+` would mate White, but Steinitz kept
  checking with `23. Rf7+`. Hanging pieces can wait for as long as the checks last.
notes:
  V: |
    Exchanging queens removes the largest loose piece and collects the capture bonus, so
    {V picks Qxd7+}. The [winning move]{Rxe7+ leaves White winning} is charged for the queen it leaves
    on g4 and sinks to {V(Rxe7+)}.
  V2: |
    {The safety check passes Rxe7+}, finding no reply that wins enough for Black. But the winning lines
    need checks that capture nothing, so the sacrifice scores poorly and {V2 picks Qxd7+}.
  Phi: |
    With so much hanging on the kingside, {Φ points to Q2 and Q4}; the rook lands in the second.
  S: |
    {S picks Ne6}, which shields the queen and saves the knight at one stroke. It is tidy, and costs
    {loss(Ne6)} pawns.
