title: Material
subtitle: What you take, less what you leave
body:
  - text: |
      The first term is the blunder check, written as a number. It has two halves. Start with whatever your
      move captures. Then look at the position that results, find the square where your opponent would win
      most by an exchange, and subtract that. The answer is *M*, in pawns, and each pawn of it is worth
      {V.M} points.

      If you take a free pawn, *M* is one. If you take a knight and he takes back a bishop, it is zero. If
      you make a quiet move and leave a rook hanging, it is minus five, and no amount of fine positional
      play will bring that move back into contention. A promotion counts as a gain too: the value of the
      new piece, less the pawn that you gave up for it.
  - diagram:
      after: 1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. cxd5
      caption: Three ways to take back
      candidates: exd5, Nxd5, Qxd5
      scores: V
      text: |
        All three captures take a pawn. After `4... exd5` or `4... Nxd5` White can win nothing in return,
        so *M* is {V.M(exd5)}. After `4... Qxd5??` he plays `5. Nxd5`, and though Black gets the knight, *M*
        comes to {V.M(Qxd5)}. The queen's {V.A(Qxd5)} extra squares are small comfort.
  - text: |
      ## Only the worst loss counts

      Your opponent has one move, so he can start only one exchange. If you leave both a pawn and a bishop
      loose, subtract the bishop and forget the pawn. It follows that when two of your pieces are attacked and
      you can save just one, every quiet move has a negative *M*. Do not be alarmed by that. You are
      comparing moves with each other, and minus one beats minus three.

      It also follows that *M* charges you for trouble that was there before you moved. This is how a
      formula with no term for defence comes to defend. When a piece of yours is attacked, every move that
      ignores the attack is marked down by the same large amount, and the few that deal with it are left
      standing at the top.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. Ng5
      caption: Defence by subtraction
      candidates: d5, Qe7, h6
      scores: V
      text: |
        Knight and bishop attack f7. The queen move `4... Qe7?` adds a guard, but so dear a guard that the
        pawn [can still be won]{V.M(Qe7) < 0}. Chasing the knight with `4... h6??` only sends it where it
        wants to go. Blocking the bishop with `4... d5` leaves nothing loose, and {V picks d5} without its
        having earned a point.
  - text: |
      ## Do it first

      Work out *M* before any other term. It is the slowest of the six to count, but it usually finishes the
      job: a move that is two pawns behind on material will hardly ever catch up, and you can drop it
      without counting anything else.

      No other term comes near it in importance. When we removed it from the formula and kept the other
      five, the average cost of the chosen move rose by {data test.V.without_M.added_loss} hundredths of a
      pawn. Removing the safe check, by comparison, added {data test.V.without_K.added_loss}. If you take
      a single habit from this book, let it be this one.
  - positions:
      - reti-kramer-1928
      - kasparov-piket-1992
      - znosko-borovsky-rubinstein-1907
      - pillsbury-gunsberg-1895
      - carlsen-aronian-2011
      - carlsen-almasi-2007
      - steinitz-blackburne-1876
      - colle-van-nuss-1928
  - exercises:
      - ex-bogoljubov-spielmann-1928
      - ex-kamsky-shirov-1992
      - ex-bacrot-kramnik-2005
      - ex-lasker-steinitz-1896
