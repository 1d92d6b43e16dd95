title: What to work on
subtitle: Which mistakes cost most, at your rating
body:
  - text: |
      You cannot work on everything at once, and it would be good to know whether an evening on openings pays
      better than an evening on endings. A study called *What is each chess mistake worth?* set out to answer
      that. It made an engine as careless as real players of five different ratings. Then it mended half of that
      player's mistakes of one kind, and matched him against his unmended twin.

      The table gives what each repair gained in Elo, the unit of ratings. Use the figures to compare one repair with another. They
      are not rating points that you can expect to win.
  - table:
      caption: What mending half of each kind of mistake gained, by rating, as published
      text: |
        | Mistake | 900 | 1300 | 1700 | 2100 | 2500 |
        |---|--:|--:|--:|--:|--:|
        | Missing the opponent's gift | {data published.trial.900.punish_it.elo} | {data published.trial.1300.punish_it.elo} | {data published.trial.1700.punish_it.elo} | {data published.trial.2100.punish_it.elo} | {data published.trial.2500.punish_it.elo} |
        | In the first ten moves | {data published.trial.900.opening.elo} | {data published.trial.1300.opening.elo} | {data published.trial.1700.opening.elo} | {data published.trial.2100.opening.elo} | {data published.trial.2500.opening.elo} |
        | In the endgame | {data published.trial.900.endgame.elo} | {data published.trial.1300.endgame.elo} | {data published.trial.1700.endgame.elo} | {data published.trial.2100.endgame.elo} | {data published.trial.2500.endgame.elo} |
        | Just after your own blunder | {data published.trial.900.after_a_blunder.elo} | {data published.trial.1300.after_a_blunder.elo} | {data published.trial.1700.after_a_blunder.elo} | {data published.trial.2100.after_a_blunder.elo} | {data published.trial.2500.after_a_blunder.elo} |
  - text: |
      Three other repairs were worth more than these at every level, so the study gives only their range. Seeing
      the opponent's threats gained {data published.trial.least.threat_check.elo} to
      {data published.trial.most.threat_check.elo}. Making fewer *small slips*, the moves that are only a little worse than the best, gained
      {data published.trial.least.small_slips.elo} to {data published.trial.most.small_slips.elo}. Not throwing
      away won positions gained {data published.trial.least.hold_the_win.elo} to
      {data published.trial.most.hold_the_win.elo}.
  - tip:
      title: What to work on
      text: |
        - **At every rating,** check what your move allows, and keep doing so when you are winning. Those two gains
          need about one better move a game. The gain from small slips needs six to ten.
        - **Up to about 1300,** add the opening, and look for what your opponent's last move has left loose.
        - **At about 1700,** more study of the opening pays little. Taking what is offered still pays.
        - **From about 2100,** add the endgame.
  - text: |
      We repeated the experiment on a smaller scale. The appendix *{chapter the-trial}* has our results, which are
      less certain than the study's.

      ## What the count catches

      Overlooked threats are where this book's method can help most. Here are two from rated games on Lichess.
  - diagram:
      after: 1. g3 b6 2. Bg2
      arrows: c8a6, red g2a8
      caption: Caught by the count
      text: |
        Black developed with **`2... Ba6??`**, which drops the rook to `3. Bxa8`. One question would have saved him:
        what did White just attack? The count [charges that move five pawns]{S.M(Ba6) = -5}, whereas `2...
        d5`, which closes the diagonal, [loses nothing]{S.M(d5) = 0}.
  - diagram:
      after: 1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 Nf6 5. Bd3
      arrows: c8g4, red e4f6
      caption: Beyond the count
      text: |
        Black played **`5... Bg4?`**. The knight guards the bishop, so [the count has no objection]{S.M(Bg4) = 0}.
        But `6. Nxf6+ exf6 7. Qxg4` removes the guard with check. The count sees g4, but not the capture on f6
        that comes first. It would have saved him all the same, by accident, for [it prefers to take a pawn]{S
        prefers Qxd4 to Bg4} with `5... Qxd4`.
  - text: |
      In our sample of real mistakes, the highest score would have avoided {data mistakes.threat_check.S.catches}
      of the overlooked threats, [but only]{data mistakes.threat_check.S.catches > data mistakes.punish_it.S.catches}
      {data mistakes.punish_it.S.catches} of the missed gifts. The rest need calculation, so when you have counted,
      look at your opponent's checks and captures as well.
