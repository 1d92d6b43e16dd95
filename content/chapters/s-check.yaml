title: The second term, check
subtitle: What a forcing move is worth
body:
  - text: |
      The second term is the easiest in the book. *K* is one if the move gives check and zero if it does
      not. Its weight in pawns, called alpha, is {S.alpha}.

      Any check counts. There is no need to ask whether the checking piece is safe, because if it can be won
      then *M* has charged you for it already. A check that throws away a bishop scores {S.alpha} for the
      check and loses {value(bishop)} for the bishop, and drops out of the running by itself.

      ## Why so much?

      It seems extravagant that a mere check should [outweigh a pawn]{S.alpha > 1}, and as a statement about
      all checks it would be. But the equation is never shown all checks. It sees only those that you thought
      worth a place among three candidates, and a check that has passed that test usually has a point. It
      forks something, or drives the king to a worse square, or brings a piece across the board without loss
      of time.

      Behind this is a more general truth. The fewer decent replies a move allows, the better it tends to be.
      Counting your opponent's safe replies would measure that directly, and takes far too long. A check is
      the one case in which you can tell at a glance that he has very few.
  - diagram:
      after: 1. d4 d5 2. c4 dxc4
      caption: Charged for a pawn that he cannot take
      candidates: Nf3, e3, Qa4+
      scores: S
      text: |
        With `3. Qa4+` the queen leaves d4 unguarded, so *M* is {S.M(Qa4+)}. Black, being in check, has no
        time to take the pawn, but the count ignores that. Alpha makes good the error and the check ends on
        {S(Qa4+)}, while {S picks Nf3} with {S(Nf3)}. Both moves are playable.
  - text: |
      This is a second service that the weight performs. The count treats your opponent as free to capture,
      when after a check he is nothing of the kind. A bonus of [a little]{S.alpha < 2} [over a pawn]{S.alpha > 1}
      cancels that mistake when a pawn is concerned. It will not cancel it for a piece, so if a check scores badly only because
      something *else* of yours is hanging, look again. You may be able to check first and rescue it next move.

      ## Keep idle checks off the list

      Since any check that loses nothing will beat almost any quiet move, the decision is really made when
      you put it on the list. Before you do, play through the replies, of which there will be few.
  - diagram:
      after: 1. e4 d5 2. exd5 Qxd5 3. Nc3
      caption: A check with no point
      candidates: Qe5+, Qd6, Qa5
      scores: S
      text: |
        Offer it `3... Qe5+` and {S picks Qe5+} without hesitation. White blocks with `4. Be2`, and will
        gain yet more time by attacking the queen with his other knight. The check has helped him develop. A
        player who saw that would list only quiet queen moves, and get a better answer.
  - positions:
      - carlsen-nakamura-2016-move-42
      - kamsky-karpov-1993-move-13
      - fine-grunfeld-1936
      - lobron-lautier-1995
      - tarrasch-lasker-1908
      - lautier-beliavsky-1995
      - tylor-koltanowski-1929
  - exercises:
      - ex-adams-van-wely-2005
      - ex-paulsen-morphy-1857
      - ex-nimzowitsch-alekhine-1926
      - ex-blanco-estera-capablanca-1913
      - ex-vygodchikov-alekhine-1909
      - ex-janowski-capablanca-1916
