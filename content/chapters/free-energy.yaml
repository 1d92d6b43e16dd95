title: When nothing is loose
subtitle: Counting your moves
body:
  - text: |
      Very often nothing is loose anywhere. Something else must then direct your eye, and the best simple
      guide turns out to be the number of moves that you have. A quadrant into which you can play fifteen
      moves is more likely to contain the best one than a quadrant into which you can play two. That is
      partly the luck of the draw and partly chess: many moves into a region mean many pieces bearing on it.

      Call the number of your legal moves that end in a quadrant *N*. It is the second half of the
      equation that you met in {chapter quadrants}.
  - equation: Phi
  - text: |
      Work out {Φ} for each quadrant and search the two highest, the higher one first. If two are level, the
      lower-numbered goes first, and a quadrant in which you have no move at all goes last.

      The method's authors call {Φ} a *free energy*, after a sum of the same shape in physics, and the constant
      *T* a temperature. All that you need from the comparison is that more moves are better, and that each extra
      one adds less than the last.

      ## No logarithms at the board

      The *ln* in the equation is a logarithm, and you will never need to compute it. Learn four numbers
      instead: one move is worth 1, three moves 2, seven moves 3 and fifteen moves 4. Each rung of that ladder is
      [very nearly]{Φ.N at 1 < 1.15} [one pawn]{Φ.N at 1 > 0.85}.
  - table:
      caption: The bonus for the number of moves
      text: |
        | Moves into the quadrant | 0 | 1 | 3 | 7 | 15 | 31 |
        |---|--:|--:|--:|--:|--:|--:|
        | Call it | 0 | 1 | 2 | 3 | 4 | 5 |
        | Exactly | {Φ.N at 0} | {Φ.N at 1} | {Φ.N at 3} | {Φ.N at 7} | {Φ.N at 15} | {Φ.N at 31} |
  - text: |
      Between rungs, a rough guess is enough: five moves are worth about two and a half, and ten about three
      and a half. You need not count the moves exactly, either. "One, a few, several, lots" will nearly
      always give the right order.
  - text: |
      ## Using the ladder

      When nothing is at stake, skip the sum. {Φ} then ranks the quadrants purely by their number of moves,
      and you can see at a glance which two are busiest. Usually they are your own.

      A loose knight nearly always puts its quadrant on top, since it is worth three rungs of the ladder. A
      loose pawn is worth just one. It will decide between two busy quadrants, but it will not draw you
      into a corner of the enemy camp where you have a single move.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6
      caption: A loose pawn that is not enough
      scores: Phi
      text: |
        The pawn on e5 is loose, but White has only {Φ.N(Q4)} moves into that quadrant, and
        [it stays in third place]{Φ prefers Q1 to Q4}. As it happens `5. Nxe5` achieves nothing after
        `5... Qd4`, and the main line is `5. O-O`, in {quadrant(O-O)}. The equation has not seen that line,
        and here it is right by luck. A pawn that is really free is usually worth taking, in any quadrant.
  - text: |
      Finally, the order is one of attention, and nothing is forbidden by it. The busiest quadrants hold most
      of your moves, so you are not throwing much away. You are making sure that the first minute of your
      thinking, which is usually the best, is spent where the move is likeliest to be. The method is meant for
      positions with at least {Φ.min_men} pieces on the board; with fewer, endgame technique is a better guide.
  - tip:
      title: Φ in ten seconds
      text: |
        1. Is anything loose? If not, begin with your two busiest quadrants.
        2. If a piece is loose, search its quadrant first, and your busiest one second.
        3. If only a pawn is loose, count its quadrant as though you had twice as many moves into it.
        4. Work out the figures only when two quadrants are close, and then only for those two.
  - positions:
      - steinitz-paulsen-1870
      - fischer-petrosian-1971
      - deep-blue-kasparov-1997
      - michelet-kieseritzky-1845
      - seitz-spielmann-1928
      - kmoch-nimzowitsch-1930
      - tiitta-carlsen-2002
      - tartakower-euwe-1948
  - exercises:
      - ex-vidmar-yates-1930
      - ex-pillsbury-tarrasch-1895
      - ex-averbakh-kotov-1953
      - ex-belavenets-chistiakov-1938
      - ex-vukovic-endzelins-1936
