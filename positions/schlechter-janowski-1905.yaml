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
  like no protection at all, but `30. Rxd6?` lifts the pin in the act of capturing. After `30... Bxd6`
  Black has two pieces for a rook and [should win]{Rxd6 leaves White lost}.

  So get rid of the bishop first, and do it with check. Schlechter's **`30. Rfxf8+!`** [wins
  material]{Rfxf8+ wins material}: after **`30... Nxf8 31. Rxd6`** he had a rook for a knight. It has to
  be this rook, because `30. Rdxf8+? Nxf8` leaves nothing attacking d6. A one-square count assumes that
  White would go on capturing on f8, and never thinks of switching squares. Whenever two captures are
  available, play through both orders.
notes:
  V: |
    Rook for rook is an even trade with a large capture bonus, so {V picks Rxd6}. Schlechter's move
    appears to give a rook for a bishop: *M* = {V.M(Rfxf8+)}.
  V2: |
    Resolved material does switch squares: it takes on f8, then on d6, and [shows the
    profit]{V2.R(Rfxf8+) = 3}. So {V2 picks Rfxf8+}, correcting the first edition's score, which [chose
    the losing capture]{V picks Rxd6}.
editions:
  v3:
    title: Three captures
    task: |
      White's rook on d8 is attacked, and he has three captures. Which of them works?
    candidates: Rfxf8+, Rxd6, Rdxf8+
    text: |
      The loose rook puts Black's queenside first, and there `30. Rxd6?` looks like a free rook, since
      {the bishop on f8 is pinned}. But the capture itself lifts the pin. After `30... Bxd6` Black has two
      pieces for a rook, and [should win]{Rxd6 leaves White lost}.

      Schlechter removed the defender first, with check: **`30. Rfxf8+! Nxf8 31. Rxd6`**. That left him a
      rook against a knight, and the game ended. It has to be the f-rook, because after `30. Rdxf8+? Nxf8`
      nothing attacks d6.

      Both steps miss this. The square f8 lies in the last quadrant, and the score [cannot tell the two
      captures there apart]{S ties Rfxf8+ with Rdxf8+}, since it never moves on from f8 to d6. The sign to
      calculate was that the black rook's only defender could be taken with check.
