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
  after `15. Nd2 Be6 16. Qh6 O-O-O` the king has escaped and [the chances are
  even]{Nd2 keeps the game level}.

  **`15. Nc3`** develops with an attack on d5, and the gain of time changes everything. After
  `15... Be6 16. Nb5` the a-pawn cannot capture without losing the rook behind it, and
  `16... Qb8 17. Rxe6` exploits the pin on f7, [with a winning position]{Nc3 leaves White winning}. The
  arithmetic knows nothing of these tactics, but a knight brought towards the centre tends to find some.
notes:
  V: |
    Several moves earn the {V.D} points for development. From c3 the knight gains {V.A(Nc3)} squares
    against {V.A(Nd2)} from d2, and so {V picks Nc3}.
  V2: |
    [No threat is recorded]{V2.T(Nc3) = 0}, since the queen defends d5. Mobility and centralisation are
    enough to put the knight ahead of the two moves of the c-pawn, and {V2 picks Nc3}.
  Phi: |
    No man hangs, and {Φ points to Q2 and Q1}, the second only on a tie-break.
  S: |
    A jump of {S.C(Nc3)} rings beats the pawn's one, and {S picks Nc3}. The knight could also reach b5
    by way of a3, but without attacking d5.
