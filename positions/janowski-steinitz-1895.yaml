title: The last knight joins in
fen: r1b1k2r/1p2bp1p/p2q1p2/2pp3Q/8/1P6/1PP2PPP/RNB1R1K1 w kq - 2 15
game:
  white: Janowski, Dawid
  black: Steinitz, Wilhelm
  event: Hastings
  year: 1895
played: Nc3
continued: |
  15...  Be6 16. Nb5 Qc6 17. Rxe6 Qxb5 18. Bh6 Kd8 19. Qxf7 Re8 20. Rae1 Qd7 21. Bg7 Rc8 22. Bxf6 Bxf6
  23. Qxf6+ Kc7 24. Qe5+ 1-0
themes: development
text: |
  Black has an extra pawn, but his king is still in the centre, and both the bishop on e7 and the pawn
  on f7 are pinned to it. Queen and rook can do no more alone. White needs another piece, and quickly:
  after `15. Nd2? Be6 16. Qh6 O-O-O` the king has escaped and [the chances are
  even]{Nd2 keeps the game level}.

  **`15. Nc3`** develops with an attack on d5, and the gain of time changes everything. After
  **`15... Be6 16. Nb5`** the a-pawn cannot capture without losing the rook behind it, and
  **`16... Qc6 17. Rxe6`** exploits the pin on f7, [with a winning position]{Nc3 leaves White winning}. The
  arithmetic knows nothing of these tactics, but a knight brought towards the centre tends to find some.
notes:
  V: |
    Several moves earn the {V.D} points for development. From c3 the knight gains {V.A(Nc3)} squares
    against {V.A(Nd2)} from d2, and so {V picks Nc3}.
  V2: |
    [No threat is recorded]{V2.T(Nc3) = 0}, since the queen defends d5. Mobility and centralisation are
    enough to put the knight ahead of the two moves of the c-pawn, and {V2 picks Nc3}.
editions:
  v3:
    title: Three squares for a knight
    task: |
      Steinitz is a pawn up, but has not castled. White's queen and rook need help, and the knight on b1 has
      three moves. Which would you choose?
    candidates: Nc3, Nd2, Na3
    text: |
      Here are the rings in their plainest form: one piece and three squares, worth {S.C(Na3)}, {S.C(Nd2)} and
      {S.C(Nc3)} rings.

      Time matters, because Black wants only two moves to be safe. After `15. Nd2? Be6 16. Qh6 O-O-O` he has
      made them, and [White's advantage is gone]{Nd2 keeps the game level}. `15. Na3?` at least looks at b5,
      but it threatens nothing yet, and `15... Qc6` takes the queen out of the knight's way.

      **`15. Nc3!`** looks at b5 too, and it attacks d5 as well. Steinitz guarded the pawn with
      **`15... Be6`**, and was hit by **`16. Nb5!`**. The knight cannot be taken, because `16... axb5
      17. Rxa8+` wins the rook in the corner.

      After **`16... Qc6`** came a second blow, **`17. Rxe6!`**. [The f-pawn is
      pinned]{then the pawn on f7 is pinned}, and
      `17... Qxe6 18. Nc7+` forks king and queen. So Black took the knight, **`17... Qxb5`**, but his king was
      left in the middle with no shelter. {The game ended 18. Bh6 Kd8 19. Qxf7 Re8 20. Rae1 Qd7 21. Bg7 Rc8
      22. Bxf6 Bxf6 23. Qxf6+ Kc7 24. Qe5+ 1-0}.

      The score foresaw none of this. It only sent the knight to the square from which it had most to look at.
