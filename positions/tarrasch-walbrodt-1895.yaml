title: A modest square will do
fen: r2qkb1r/1ppb1ppp/p2p1n2/8/3NP3/2N5/PPP1QPPP/R1B2RK1 b kq - 2 10
game:
  white: Tarrasch, Siegbert
  black: Walbrodt, Carl
  event: Hastings
  year: 1895
played: Be7
themes: development
text: |
  Black's king's bishop has just one square, and a dull one, behind its own pawn. It is tempting to do
  something livelier first, such as chasing the knight. But White's queen is on the e-file, and after
  `10... c5 11. Nf5 Bxf5 12. exf5+ Be7 13. Re1` the bishop has gone to e7 after all, into a pin, with
  the king tied to its defence. [White is clearly better]{c5 leaves Black worse}.

  Played now, **`10... Be7`** is in time. Black castles next move, brings his rook to e8 and [has
  nothing to fear]{Be7 keeps the game level}. Even the next best move, `10... c6`, [is a clear
  concession]{loss(c6) > 0.75}. If you know that a move will have to be made, and your king is waiting
  for it, make it first.
notes:
  V: |
    The bishop gains only {V.A(Be7)} square, fewer than the queen would on e7. The {V.D} points for
    leaving home make the difference, and {V picks Be7}.
  V2: |
    Chasing the knight is both a threat and a centre pawn move, so {V2 picks c5}. Development gets a
    move through the scan but earns no points, and the bishop [adds no mobility]{V2.B(Be7) = 0} from e7.
  Phi: |
    A quiet position is ranked by its moves alone: {Φ points to Q1 and Q2}, with {Φ.N(Q1)} and
    {Φ.N(Q2)}.
  S: |
    {S ties c6 with Be7}, one ring each, because it has no term for development. You must supply that
    preference yourself.
