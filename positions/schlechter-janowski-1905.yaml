title: Remove the guard first
fen: 3R1bk1/6pp/p2r2n1/1p6/2p5/4P3/PP4PP/5RK1 w - - 0 30
game:
  white: Schlechter, Carl
  black: Janowski, Dawid
  event: Ostend
  year: 1905
played: Rfxf8+
continued: 30...  Nxf8 31. Rxd6 1-0
themes: in-between move, pin
text: |
  The rooks on the d-file attack each other, and Black's is protected by a pinned bishop. That sounds
  like no protection at all, but `30. Rxd6` lifts the pin in the act of capturing. After `30... Bxd6`
  Black has two pieces for a rook and [should win]{Rxd6 leaves White lost}.

  So get rid of the bishop first, and do it with check. {30. Rfxf8+ wins material}: after
  `30... Nxf8 31. Rxd6` White is the exchange up. It has to be this rook, because `30. Rdxf8+ Nxf8`
  leaves nothing attacking d6. A one-square count assumes that White would go on capturing on f8, and
  never thinks of switching squares. Whenever two captures are available, play through both orders.
notes:
  V: |
    Rook for rook is an even trade with a large capture bonus, so {V picks Rxd6}. Schlechter's move
    appears to give a rook for a bishop: *M* = {V.M(Rfxf8+)}.
  V2: |
    Resolved material does switch squares: it takes on f8, then on d6, and [shows the
    profit]{V2.R(Rfxf8+) = 3}. So {V2 picks Rfxf8+}, correcting the first edition's score, which [chose
    the losing capture]{V picks Rxd6}.
  Phi: |
    The attacked rook settles it: {Φ points to Q3}, while the solution lies across the border in
    {quadrant(Rfxf8+)}.
  S: |
    {S ties Ra8 with Rc8}, and with the square between them. Each saves the rook and keeps the pin, but
    [Black is then the better side]{Rc8 leaves White worse}.
