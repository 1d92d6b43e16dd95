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

      A check also takes away your opponent's turn. Whatever he was about to capture, he must see to his king
      first, and the count makes no allowance for that.
  - diagram:
      after: 1. d4 d5 2. c4 dxc4
      caption: A pawn that cannot be taken
      candidates: Nf3, e3, Qa4+
      scores: S
      text: |
        With `3. Qa4+` the queen leaves d4 unguarded, so *M* is {S.M(Qa4+)}. Black, being in check, has no
        time to take the pawn, but the count ignores that. Alpha makes good the error and the check ends on
        {S(Qa4+)}, while {S picks Nf3} with {S(Nf3)}. Both moves are playable.
  - text: |
      A bonus of [a little]{S.alpha < 2} [over a pawn]{S.alpha > 1} cancels such a charge when it is for a
      pawn, but not when it is for a piece. So if a check scores badly only because something *else* of yours
      is loose, look again. You may be able to check first and rescue it next move.

      ## Keep idle checks off the list

      Since any check that loses nothing will beat almost any quiet move, the decision is really made when
      you put it on the list. Look at every check, but play through the replies, of which there will be few,
      and list it only if it achieves something.
  - diagram:
      after: 1. e4 d5 2. exd5 Qxd5 3. Nc3
      caption: A check with no point
      candidates: Qe5+, Qd6, Qa5
      scores: S
      text: |
        Put the check on the list, and {S picks Qe5+} by a wide margin. After `3... Qe5+` White blocks with `4. Be2`, and will
        gain yet more time by attacking the queen with his other knight. The check has helped him develop. A
        player who saw that would list only quiet queen moves, and get a better answer.
  - text: |
      In the first seven positions the check has a point, and *K* is what brings it to the top. They were
      chosen for that. The eighth shows what happens when idle checks get on to the list.
  - positions:
      - fine-grunfeld-1936
      - carlsen-nakamura-2016-move-42
      - lautier-beliavsky-1995
      - kamsky-karpov-1993-move-13
      - tarrasch-lasker-1908
      - lobron-lautier-1995
      - tylor-koltanowski-1929
      - carlsen-jakovenko-2009
  - exercises:
      - ex-adams-van-wely-2005
      - ex-nimzowitsch-alekhine-1926
      - ex-blanco-estera-capablanca-1913
      - ex-vygodchikov-alekhine-1909
      - ex-janowski-capablanca-1916
