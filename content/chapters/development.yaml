title: Development
subtitle: Getting off the back rank
body:
  - text: |
      The fourth term is the oldest advice in chess. *D* is one when a knight or a bishop leaves its
      starting square, or when you castle, and it is worth {V.D} points. For every other move it is zero.

      The definition is strict, and that makes it quick. Queen moves do not count, however useful. Rook
      moves do not count. Nor do pawn moves, even those that open a line for a bishop. A second move by a
      piece that has already come out earns nothing here, which is how the formula expresses the rule about
      not moving the same piece twice in the opening.

      In a normal game, then, there are five of these bonuses to collect: two knights, two bishops and the
      king. Think of them as five jobs to be done. As long as any is outstanding, a move that does something
      else needs a reason, and the weight tells you how good the reason has to be.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6 3. d4 exd4 4. Nxd4 Nf6
      caption: Two jobs with one move
      candidates: Nc3, Nxc6, Qd3
      scores: V
      text: |
        The pawn on e4 is attacked. White can guard it with `5. Qd3`, gain time with `5. Nxc6`, or guard it
        with `5. Nc3`. None of them loses material by the count, but only the last brings out a new piece,
        and {V picks Nc3} with {V(Nc3)}. When you must defend, defend with a piece that was asleep.
  - text: |
      ## The rate of exchange

      Old manuals say that a pawn is worth three moves of development. The formula's own rate is easy to
      read off: two developing moves earn {V.D at 2} points before any squares are counted, and a pawn earns
      {V.M}, with {V.C} more for the capture. Since a piece that comes out usually gains several squares as
      well, a good developing move can run a pawn grab very close. When the margin is only a point or two,
      remember which of the two moves is the more likely to conceal a trap.

      ## Which piece first?

      All five jobs pay the same, so this term cannot choose between them. That is left to the count of
      squares in the next chapter, which tends to put knights before bishops and both before castling. A
      knight coming towards the centre gains a great deal at once. A king that castles gains nothing,
      because it is the king's squares that are counted and the rook's are not.

      You should correct for this yourself. The formula does not know whether the centre is open or closed,
      and will cheerfully leave your king in the middle until the last bishop is out. If the e-file has lost
      its pawns, or is about to, castle first and let the bishop wait.

      ## It does not expire

      The bonus has no time limit. A bishop still at home on move twenty earns as much for coming out as it
      would have on move four, and generally needs to more urgently, because a rook is shut in behind it.
      In the heat of a middlegame it is easy to keep playing with the same three pieces. Glance at your back
      rank, and the best move is sometimes sitting there.
  - positions:
      - hansen-lundin-1928
      - tarrasch-walbrodt-1895
      - spielmann-reti-1928-move-8
      - jobava-kramnik-2006
      - kolisch-paulsen-1861
      - anderssen-dufresne-1852-move-10
      - kramer-van-nuss-1928
      - steinitz-paulsen-1870
      - schulten-morphy-1857-move-4
      - samisch-johner-1928-move-21
      - janowski-steinitz-1895
  - exercises:
      - ex-capablanca-tartakower-1928
      - ex-steinitz-blackburne-1876
      - ex-pillsbury-pollock-1895
      - ex-fine-grunfeld-1936
