title: The safe check
subtitle: A move that must be answered
body:
  - text: |
      Every beginner is warned against giving check for the sake of it, so it comes as a surprise to find
      the formula paying {V.K} points for one, when a whole pawn earns {V.M}. The explanation lies in one
      word. The check has to be *safe*.

      A checking piece is safe if nothing attacks it. It is also safe if it is defended and nothing cheaper
      attacks it: a protected knight may stand in the line of a rook, but a protected rook may not stand in
      the line of a bishop. The enemy king never counts as cheaper, since he cannot take a protected piece. If
      the move gives check and the checking piece passes this test, *K* is one. Otherwise it is zero.

      In a discovered check the piece to test is the one that gives the check, and the piece that stepped
      aside may go where it likes. In a double check it is enough that either of them is safe.
  - diagram:
      after: 1. e4 c5 2. Nf3 d6
      caption: A check that also develops
      candidates: Bb5+, Nc3, Bc4
      scores: V
      text: |
        Nothing attacks the bishop on b5, so `3. Bb5+` is a safe check. It develops a piece and gains
        squares as well, for {sum V(Bb5+)}. Black must block, and White is ready to castle before Black has
        touched his kingside. It has long been a respected way to meet the Sicilian.
  - text: |
      ## Why it is worth so much

      A check reduces your opponent's thirty or so legal moves to a handful, and that handful seldom
      includes the move that he wanted to play. Whatever he was threatening has to wait. Whatever else your
      checking piece attacks from its new square cannot run away, because the king must be seen to first.

      That last point is the real secret of the term. The formula has no way to see a fork, a skewer or a
      mating net. But a great many forks, skewers and mating nets begin with a safe check, so by paying
      handsomely for all such checks it stumbles on the combinations too. It is often right for a reason
      that it knows nothing about, as several positions in this chapter show.

      ## The idle check

      The price of this trick is that the formula pays just as much for a check that does nothing.
  - diagram:
      after: 1. e4 d5 2. exd5 Qxd5 3. Nc3
      caption: Patzer sees a check
      candidates: Qe6+, Qd6, Qa5
      scores: V
      text: |
        The queen must move, and {V picks Qe6+}. White is happy to block with `4. Be2`, a move he wanted to
        make anyway, while the queen obstructs a pawn and a bishop and will soon be chased again. The quiet
        `3... Qd6` and `3... Qa5` are the moves that strong players choose.
  - text: |
      The remedy takes a few seconds. Because a check leaves so few replies, you can look at them all. If
      the best of them develops a piece for your opponent, or takes his king towards shelter, and you have
      nothing to follow up with, cross out the bonus. If every reply leaves him worse off than before, you
      have probably found the best move on the board.
  - positions:
      - carlsen-nakamura-2016-move-42
      - adams-gelfand-2006
      - kramnik-mamedyarov-2010-move-17
      - tiitta-carlsen-2002
      - kmoch-nimzowitsch-1930
      - seitz-spielmann-1928
      - lobron-lautier-1995
      - tarrasch-lasker-1908
      - lautier-beliavsky-1995
      - tylor-koltanowski-1929
  - exercises:
      - ex-adams-van-wely-2005
      - ex-vygodchikov-alekhine-1909
      - ex-blanco-estera-capablanca-1913
      - ex-paulsen-morphy-1857
