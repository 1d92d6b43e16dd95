title: Free energy
subtitle: Stakes, options and the doubling short cut
body:
  - text: |
      Very often nothing is loose anywhere. Something else must then direct your eye, and the best simple
      guide turns out to be the number of moves that you have. A quadrant into which you can play fifteen
      moves is more likely to contain the best one than a quadrant into which you can play two. That is
      partly the luck of the draw and partly chess: many moves into a region mean many pieces bearing on it.

      Call the number of your legal moves that end in a quadrant *N*. The two signals are joined in one
      equation, whose result is written with the Greek letter phi.
  - equation: Phi
  - text: |
      Work out {Φ} for each quadrant and search the two highest, the higher one first. If two are level, the
      lower-numbered goes first, and a quadrant in which you have no move at all goes last.

      The name *free energy* is borrowed from physics, where a sum of the same shape decides which state a
      substance settles into. One part measures the pull of energy and the other the sheer number of ways in
      which things can be arranged, with the temperature setting the balance between them. Here material
      plays the part of energy, your moves are the arrangements, and the constant *T* is the temperature.
      You may enjoy the analogy or ignore it. The only thing to take from it is that options matter, and that
      each extra one matters less than the last.

      ## No logarithms at the board

      That is what the *ln* in the equation is for, and you will never need to compute it. With *T* at
      {Φ.T}, doubling the number of moves, counting from one more than you have, adds {Φ.N at 1} to the
      total, which is [as near to one pawn]{Φ.N at 1 < 1.15} [as makes no difference]{Φ.N at 1 > 0.85}. So learn this ladder and
      count its rungs.
  - table:
      caption: The doubling short cut
      text: |
        | Moves into the quadrant | 0 | 1 | 3 | 7 | 15 | 31 |
        |---|--:|--:|--:|--:|--:|--:|
        | Call it | 0 | 1 | 2 | 3 | 4 | 5 |
        | Exactly | {Φ.N at 0} | {Φ.N at 1} | {Φ.N at 3} | {Φ.N at 7} | {Φ.N at 15} | {Φ.N at 31} |
  - text: |
      Between rungs, a rough guess is enough: five moves are worth about two and a half, and ten about three
      and a half. You need not count the moves exactly, either. "One, a few, several, lots" will nearly
      always give the right order.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5
      caption: A pawn tips the balance
      scores: Phi
      text: |
        Black has {Φ.N(Q1)} moves into his queenside and {Φ.N(Q2)} into his kingside, both between the third
        rung and the fourth. But f7 is loose, which adds {Φ.U(Q2)} to the kingside, so
        {Φ points to Q2 and Q1}. The threat is in the first of them and the cure, `4... d5`, in the second.
  - text: |
      ## Three things that follow

      When nothing is at stake, skip the sum. {Φ} then ranks the quadrants purely by their number of moves,
      and you can see at a glance which two are busiest. Usually they are your own.

      A loose piece nearly always puts its quadrant on top, since it is worth three rungs of the ladder. A
      loose pawn is worth just one. It will decide between two busy quadrants, but it will not draw you
      into a corner of the enemy camp where you have a single move. In this way the equation has a healthy
      distrust of far-off pawns built into it.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6
      caption: A pawn that does not
      scores: Phi
      text: |
        The pawn on e5 is loose, but White has only {Φ.N(Q4)} moves into that quadrant, and
        [it stays in third place]{Φ prefers Q1 to Q4}. As it happens `5. Nxe5` achieves nothing after
        `5... Qd4`, and the main line is `5. O-O`, in {quadrant(O-O)}. The equation knows none of that. It is
        playing the odds.
  - text: |
      Finally, the order is one of attention, and nothing is forbidden by it. The busiest quadrants hold most
      of your moves, so you are not throwing much away. You are making sure that the first minute of your
      thinking, which is usually the best, is spent where the move is likeliest to be. The method is meant for
      positions with at least {Φ.min_men} men on the board; with fewer, endgame technique is a better guide.
  - tip:
      title: Φ in ten seconds
      text: |
        1. Is anything loose? If not, search your two busiest quadrants and skip the rest.
        2. If a piece is loose, search its quadrant first, and your busiest one second.
        3. If only a pawn is loose, count its quadrant as though you had twice as many moves into it.
        4. Work out the figures only when two quadrants are close, and then only for those two.
  - positions:
      - vidmar-alekhine-1930
      - mikenas-bogoljubov-1930
      - tarrasch-walbrodt-1895
      - spielmann-van-nuss-1928
      - panov-yudovich-1934
      - steinitz-paulsen-1870
      - tiitta-carlsen-2002
      - kmoch-nimzowitsch-1930
      - seitz-spielmann-1928
      - steinitz-zukertort-1872
      - carlsen-aronian-2011
      - lautier-piket-1995
      - samisch-johner-1928-move-21
      - steinitz-von-bardeleben-1895-move-13
      - nielsen-bacrot-2005
      - colle-van-nuss-1928
  - exercises:
      - ex-paulsen-morphy-1857
      - ex-capablanca-tartakower-1928
      - ex-bird-mason-1876
      - ex-carlsen-anand-2010
