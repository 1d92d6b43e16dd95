title: A retreat costs a move
fen: r3kb1r/pp3ppp/2n2n2/2P5/6b1/3P1NNP/PP3PP1/R1B1KB1R b KQkq - 0 12
game:
  white: Bareev, Evgeny
  black: Lobron, Eric
  event: Dortmund
  year: 1995
played: Bxf3
themes: capture, exchange
text: |
  Two pawns behind, Black is counting on getting one back on c5. First he must answer the question put
  to his bishop, for the immediate `12... Bxc5 13. hxg4` is [hopeless]{Bxc5 leaves Black lost}.

  Many players would keep the bishop on principle. But a retreat costs a move, and one move is all White
  needs: `12... Be6 13. Be3` or `12... Bd7 13. d4` protects c5 and [leaves him well on
  top]{Be6 leaves Black worse}. Lobron's **`12... Bxf3`** costs no time at all, because White has to
  recapture. After `13. gxf3 Bxc5` Black is still a pawn short, yet the white pawns on d3, f2, f3 and h3
  are all isolated, d4 beckons to a knight, and [the compensation is
  sufficient]{Bxf3 keeps the game level}.
notes:
  V: |
    Bishop for knight is an even trade, yet it collects {V.C at 3} points as a capture. The best retreat
    manages {V(Be6)}, so {V picks Bxf3}, with no idea that White's pawns will suffer.
  V2: |
    An even trade earns {V2.E}, and resolved material adds the pawn on c5, which Black picks up once
    White has recaptured. {V2 picks Bxf3} by a wide margin, and for the right reason.
  Phi: |
    The pawn on c5 and the bishop on g4 are both loose, and {Φ points to Q1 and Q4}.
  S: |
    {S picks Bxf3} for coming one ring inwards. Had e6 been on the list, the retreat [would have tied
    with it]{S ties Be6 with Bxf3}.
