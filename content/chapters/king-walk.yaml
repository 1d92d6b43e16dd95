title: The king walk
subtitle: Stay at home until the endgame
body:
  - text: |
      The last term is the only penalty. *W* is one when the king makes an ordinary move before the endgame,
      and it scores {V.W} points. Castling is exempt; it has its own reward under development.

      Part of the reason for the term is to repair the previous one. A king who steps off the back rank
      attacks more squares than he did before, so on activity alone the formula would march him up the
      board. But the larger reason is plain chess. A king move in the opening gives up the right to castle.
      Later it tends to loosen the pawns that he was guarding, or to put him on a line that will shortly be
      opened. And at any stage it spends a turn without improving a piece that can fight.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6 3. d4 exd4 4. Nxd4 Bb4+
      caption: Three answers to a check
      candidates: Nc3, c3, Ke2
      scores: V
      text: |
        Stepping aside with `5. Ke2` gains {V.A(Ke2)} squares and would outscore the excellent `5. c3`, but
        for the penalty. As it is, the king move [comes last]{V prefers c3 to Ke2}. The natural `5. Bd2` is
        not in the table: it cuts the queen off from d4, and [fails the count]{V.M(Bd2) < 0}, although after
        `5... Nxd4 6. Bxb4` White would have his piece back.
  - text: |
      ## Where it matters

      Few players wander about with the king for pleasure, so the term seldom affects a free choice. It
      comes into its own in two situations where you are being pushed. One is when you are in check, and can
      either move the king or put something in the way. The other is when you must recapture next to your
      king, and can do it either with him or with a piece. In both, the formula's advice is to let someone
      else do the job.

      It is advice and no more. The penalty is [smaller than a pawn]{V.W at -1 < V.M}, so a king who can
      safely win material should take it, and one who must move to avoid losing material should go. Nor does
      the term know one king move from another. The useful step into the corner, off an open diagonal, is
      fined as heavily as a stroll into the centre.

      ## When the endgame begins

      Once there is too little material left for an attack on him, the king turns into a fighting piece,
      about as strong as a knight, and the penalty is lifted. The published formula does not say exactly
      when, so this book uses a rule of its own. Add up the knights, bishops, rooks and queens of both
      sides, leaving out the pawns. If the total is no more than it would be with two rooks and a minor
      piece each, you are in the endgame.

      A queen and a knight each is therefore an endgame, while a queen and a rook each is not. The line is
      arbitrary, and near it you should trust your eyes: with queens on the board a king is never entirely
      safe. Beyond it the same activity count that had to be restrained now does just what you want, and
      invites the king off the back rank and into the game.
  - diagram:
      fen: 8/p4kpp/8/1P6/8/8/6PP/6K1 w - - 0 40
      arrows: g1f2
      caption: No fine in the endgame
      text: |
        With only pawns left, `40. Kf2` [carries no penalty]{V.W(Kf2) = 0} and gains {V.A(Kf2)} squares, so
        {V prefers Kf2 to h3}.

        Once the king is off the edge he gains no more squares, and the formula loses interest in him. You
        should not. Keep him walking towards the centre and the pawns.
  - positions:
      - belavenets-panov-1934
      - nielsen-naiditsch-2005
      - anand-hubner-1992
      - kramnik-svidler-1998
      - alekhine-capablanca-1927
      - spielmann-van-nuss-1928
      - aronian-carlsen-2008
      - steinitz-zukertort-1872
      - chigorin-caro-1898
      - szabo-kotov-1946
  - exercises:
      - ex-kramnik-naiditsch-2009
      - ex-naiditsch-kramnik-2008
      - ex-carlsen-kamsky-2005
      - ex-kramnik-shirov-1996
