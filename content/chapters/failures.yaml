title: Where it fails
subtitle: When to stop counting and calculate
body:
  - text: |
      The positions in this chapter were
      picked because the arithmetic goes wrong in them, sometimes spectacularly, and they include some of the
      most famous moves ever played. Such moves are admired because they break a formula's rules of
      thumb.

      The failures are far from random. Nearly all belong to a few families, and each family gives a warning
      that you can learn to notice.

      ## The king has no price

      The count deals in pawns, and mate cannot be expressed in pawns. To the count, a capture next to the
      king is the same as a capture anywhere else.
  - diagram:
      after: 1. e4 e5 2. Bc4 Nc6 3. Qh5
      marks: red f7
      caption: One pawn, says the count
      text: |
        The exchange on f7 is worth {exchange(f7)}. So by the count `3... Nf6??`, which develops a piece and
        attacks the queen, merely [drops a pawn]{V.M(Nf6) = -1}. In fact it drops the game, to `4. Qxf7#`.

        Here the error does no harm, because other moves keep the pawn. It turns fatal when a bigger prize is
        on offer elsewhere, and the count advises you to take it and let the pawn go.
  - text: |
      ## Two things at once

      An exchange is counted on one square, in the position as it stands. A fork, a skewer or a discovered
      attack needs two squares and one more move. So the count will call a pawn free when taking it puts your
      piece in line for a double attack, and it will call a combination a blunder because the first move
      gives something up.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6
      marks: e5
      caption: A free pawn that is not
      text: |
        Nothing defends e5, and after `5. Nxe5` nothing attacks the knight, so
        [the count promises a pawn]{V.M(Nxe5) = 1}. Black replies `5... Qd4`, attacking the knight and the
        pawn on e4 together, and after `6. Nf3 Qxe4+` he has it back with an easy game.

        The warning sign is the knight itself, which lands undefended on an open board.
  - text: |
      ## Pieces that cannot move, and pieces that can

      The count believes that every defender is free to recapture. A pinned piece is not, and neither is one
      with a more important job elsewhere. The opposite mistake occurs too. When a piece shields the queen,
      the count assumes that moving it loses her, and never asks whether something better might be had in
      return.
  - diagram:
      after: 1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6
      arrows: f3e5
      caption: The pin that was not
      text: |
        The knight on f3 screens the queen, and the count makes `5. Nxe5`
        [a heavy loss]{V.M(Nxe5) < -3}. But if Black takes her with `5... Bxd1??`, there follows
        `6. Bxf7+ Ke7 7. Nd5#`. He must settle for `5... dxe5 6. Qxg4`, a pawn down.

        Every white move of the main line is a capture or a check. That is what makes it possible to see to
        the end.
  - text: |
      ## The slow ones

      The last family involves no captures. A pawn is two steps from queening, and the count still prices it as a
      pawn. A move opens a file, fixes a weakness or takes a square from an enemy knight, and earns nothing,
      because the benefit is ten moves off. Such errors are at their worst in the endgame, where a passed
      pawn can outweigh a piece. With only a few pieces left, put the arithmetic away and rely on calculation
      and on the endings you have learnt.

      ## How often

      The first edition's score, a sum of six terms, has been studied most closely.
      In our tests its choice lost more than a pawn
      in {data test.V.over_100} of positions, and the chart sorts those errors by what the engine's lines
      reveal. An error counts as quiet if neither the move missed nor the reply allowed was a forcing one.
      The paper does not give its exact rule for sorting, so we made our own, and by ours the quiet errors
      are [more common than it reports]{data test.V.quiet_error > data published.test.V.quiet_error}.
  - chart:
      caption: The large errors of the six-term score, by kind
      axis: Share of errors over a pawn
      series: Published, Measured
      rows:
        Missed a forcing win: published.test.V.missed_win, test.V.missed_win
        Allowed a forcing reply: published.test.V.walked_into, test.V.walked_into
        Both at once: published.test.V.missed_and_walked, test.V.missed_and_walked
        A quiet error: published.test.V.quiet_error, test.V.quiet_error
  - only_with: V2
    text: |
      The safety check exists to deal with forcing replies, and it does catch some of the accidents in the
      pages that follow. It can only ever say no, however. A sacrifice that the score has already rejected
      never reaches it, so the brilliancies are missed in this edition just as they were in the first.
  - only_with: Phi
    text: |
      This edition has one more way to go wrong, which is to look in the wrong place. A king hunt often
      begins in a quadrant where nothing is loose and few of your moves land, and {Φ} puts such a quadrant
      last. Whatever the order says, give every check on the board a glance.
  - tip:
      title: Stop counting and calculate when
      text: |
        - either king has few squares, or enemy pieces close by;
        - a piece that you counted is pinned, or has two jobs;
        - your move leaves two pieces undefended, or a piece deep in enemy country;
        - a passed pawn is within two steps of queening;
        - a good opponent seems to be giving you something for nothing.
  - only_with: V
    positions:
      - van-wely-bacrot-2005
      - gligoric-petrosian-1954
      - bogoljubov-monticelli-1930
      - alekhine-mikenas-1937-move-37
      - naiditsch-mamedyarov-2010
      - lasker-albin-1893
      - carlsen-kramnik-2016
      - mcshane-carlsen-2012
      - van-wely-sutovsky-2005
      - carlsen-anand-2010
      - schlechter-janowski-1905
      - bogoljubov-seitz-1928
      - anand-morozevich-2001
      - anderssen-dufresne-1852-move-21
      - spielmann-reti-1928-move-14
      - lasker-thomas-1912
      - jakovenko-naiditsch-2009
      - steinitz-von-bardeleben-1895-move-22
      - byrne-fischer-1956
      - schulten-morphy-1857-move-13
      - lasker-bauer-1889
      - keres-kotov-1950
  - only_with: V2
    positions:
      - van-wely-bacrot-2005
      - gligoric-petrosian-1954
      - bogoljubov-monticelli-1930
      - alekhine-mikenas-1937-move-37
      - alekhine-mikenas-1937-move-31
      - tarrasch-walbrodt-1895
      - kramer-van-nuss-1928
      - keres-foltys-1943
      - panov-yudovich-1934
      - schulten-morphy-1857-move-4
      - carlsen-agdestein-2006
      - fine-grunfeld-1936
      - van-wely-sutovsky-2005
      - carlsen-anand-2010
      - carlsen-cheparinov-2007
      - bogoljubov-seitz-1928
      - anand-morozevich-2001
      - samisch-johner-1928-move-21
      - karpov-serper-1993
      - spielmann-reti-1928-move-14
      - nielsen-bacrot-2005
      - lasker-thomas-1912
      - kramnik-mamedyarov-2010-move-10
      - jakovenko-naiditsch-2009
      - steinitz-von-bardeleben-1895-move-22
      - byrne-fischer-1956
      - schulten-morphy-1857-move-13
      - lasker-bauer-1889
      - keres-kotov-1950
  - only_with: Phi
    positions:
      - gligoric-petrosian-1954
      - bogoljubov-monticelli-1930
      - anderssen-dufresne-1852-move-21
      - lasker-thomas-1912
      - lasker-bauer-1889
      - van-wely-bacrot-2005
      - schlechter-janowski-1905
      - spielmann-reti-1928-move-14
      - steinitz-von-bardeleben-1895-move-22
      - bogoljubov-seitz-1928
      - schulten-morphy-1857-move-13
      - keres-kotov-1950
      - byrne-fischer-1956
      - carlsen-anand-2010
      - carlsen-lagno-2004
      - szabo-kotov-1946
  - exercises:
      - ex-van-wely-bacrot-2005
      - ex-steinitz-zukertort-1872
      - ex-chigorin-davidov-1874
      - ex-szabo-kotov-1946
    editions:
      v3: {omit: true}
