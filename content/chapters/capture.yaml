title: Capture
subtitle: Why taking counts twice
body:
  - text: |
      The second term is the value of whatever the move captures, with nothing subtracted. Take a pawn and
      *C* is {value(pawn)}; take a rook and it is {value(rook)}, even if your own rook is taken straight
      back. Each unit is worth {V.C} points, so capturing a knight earns {V.C at 3} and capturing the queen
      earns {V.C at 9}.

      This looks like counting the same thing twice, for the capture has already gone into *M*. The two terms
      answer different questions, though. Material tells you the balance when the exchange is over. Capture
      tells you that you were the one who began it, and that turns out to be worth something by itself.

      There are good chess reasons. A capture usually compels a reply, so you keep the move and your
      opponent has no time for his own ideas. It often drags an enemy piece to a worse square, or doubles his
      pawns. And a piece that you have already taken is in the bag, whereas the loss that the count predicts
      for you is only a forecast, which a check or a pin may yet upset.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6
      caption: Exchange or retreat?
      candidates: Bxc6, Ba4, O-O
      scores: V
      text: |
        The bishop is attacked, so `4. O-O??` is out. Neither `4. Bxc6` nor `4. Ba4` wins or loses material,
        but the exchange earns {V.C at 3} points as a capture and {V picks Bxc6}. It spoils Black's pawns
        and loses no time. Masters more often keep the bishop, for reasons too slow for any sum to see; both
        moves are entirely sound.
  - text: |
      ## When it decides

      The term does its best work when there is tension on the board. Suppose that you can either take an
      enemy piece at the price of one of your own, or move your own piece out of danger. Material is level
      either way. The bonus tells you to take first and ask questions afterwards, and in sharp positions
      that is usually right, because the player who steps back hands over the initiative.

      It also settles the choice between two captures that win the same amount. Winning a pawn's worth by
      way of a large exchange scores above picking up a stray pawn on the wing. Big exchanges are the more
      forcing, and the stray pawn is often still there afterwards.

      ## When to distrust it

      The bonus is [too small to pay for a sacrifice of a piece for a pawn]{V.C at 1 < V.M at 2}, so it will
      not lead you into wild adventures. Its vice is a duller one: it likes every even trade. Follow it
      blindly and you will swap your best bishop for a knight that was doing nothing, or exchange queens
      just as your attack is coming to the boil.

      So when a capture tops the table on this term alone, with *M* at zero, ask one more question. Which
      of the two pieces would you rather have? If the answer is clearly your own, and nothing is hanging,
      you have the formula's permission to look at the runner-up.
  - positions:
      - bareev-lobron-1995
      - colle-samisch-1928
      - carlsen-caruana-2014
      - lautier-karpov-1993
      - carlsen-lagno-2004
      - flohr-botvinnik-1933
      - kramnik-topalov-2005
      - karpov-serper-1993
      - steinitz-von-bardeleben-1895-move-13
      - arkell-carlsen-2002
      - kramnik-mamedyarov-2010-move-10
  - exercises:
      - ex-zukertort-blackburne-1883
      - ex-kulaots-carlsen-2005
      - ex-carlsen-pelletier-2007
      - ex-janowski-capablanca-1916
