title: The trial of mistakes
kind: appendix
body:
  - text: |
      This is the evidence behind {chapter mistakes}.

      ## Where the points go

      Centipawns are the wrong measure here, since a pawn matters greatly in a level game and not at all when
      you are a queen up. So the engine's score is turned into *winning chances*, out of a hundred, and the
      cost of a move is the number of points that it gives away. We call a move *costly* from ten points, and
      anything less a *small slip*. The costly moves are sorted by what went wrong, or when.

      - **Threat check.** The move runs into mate, or a loss of two pawns or more.
      - **Hold the win.** It is played when you are well ahead.
      - **Punish it.** It comes straight after a costly move by your opponent, whose gift goes untaken.
      - **Opening** and **Endgame.** It falls in the first ten moves, or when few pieces are left.
      - **After a blunder.** It follows a blunder of your own.

      The names are the study's, and some of the limits ours. One move can be of several kinds, or of none. We
      weighed {data rated.moves} moves from {data rated.games} rated games played on Lichess, where the study
      had {data published.rated.games} games. Our totals are lower than its own, but they fall in the same way
      as the players get stronger.
  - chart:
      kind: line
      caption: What players give away, by rating. Only the totals have a published counterpart.
      axis: Points per forty moves
      series: Published total, Measured total, Small slips, Threat check
      rows:
        900: published.rated.900.total, rated.900.total, rated.900.small_slips, rated.900.threat_check
        1300: published.rated.1300.total, rated.1300.total, rated.1300.small_slips, rated.1300.threat_check
        1700: published.rated.1700.total, rated.1700.total, rated.1700.small_slips, rated.1700.threat_check
        2100: published.rated.2100.total, rated.2100.total, rated.2100.small_slips, rated.2100.threat_check
        2500: published.rated.2500.total, rated.2500.total, rated.2500.small_slips, rated.2500.threat_check
  - text: |
      Small slips hardly change with rating: {data rated.900.small_slips} points at the bottom, and
      {data rated.2500.small_slips} at the top. Overlooked threats
      [shrink]{data rated.2500.threat_check < data rated.900.threat_check} from {data rated.900.threat_check} to
      {data rated.2500.threat_check}. In this small sample, it is the big errors that separate the levels.

      ## A trial

      That does not yet tell you what *you* would gain by mending one. For that you need two copies of a
      player, alike in everything but the one habit, and only a machine can supply them. We made an engine
      careless by just enough to give away what the study's real players of about 1300 do. It gave away
      {data trial.1300.gives_away.total} points in forty moves, and they {data published.rated.1300.total}.
      Then we let it play its twin, but took back half of its mistakes of one kind and played the engine's
      move instead. There were {data trial.1300.placebo.games} games for each kind, and as many with nothing
      mended, as a placebo. The plan was fixed before the first game.

      The placebo came out level within chance, as it should. The margins of error in the chart are wide, and
      most of the order could change in another run. Still, slips and threats lead, as they do in the study.
      Over its five levels it published {data published.trial.least.threat_check.elo} to {data
      published.trial.most.threat_check.elo} Elo for the threat check, {data
      published.trial.least.small_slips.elo} to {data published.trial.most.small_slips.elo} for small slips,
      and {data published.trial.least.hold_the_win.elo} to {data published.trial.most.hold_the_win.elo} for
      holding the win. [Punishing errors]{data trial.1300.punish_it.elo > data
      published.trial.1300.punish_it.elo} and [the endgame]{data trial.1300.endgame.elo > data
      published.trial.1300.endgame.elo} paid us more than they paid the study, perhaps by chance. Like the
      study, we could not show at this level that threats matter more than slips.
  - chart:
      caption: What mending half of each kind gained at about 1300. For three kinds the study gives no figure at this level.
      axis: Elo against the unmended twin
      series: Published, Measured
      rows:
        Small slips: "-, trial.1300.small_slips.elo"
        Threat check: "-, trial.1300.threat_check.elo"
        Punish it: published.trial.1300.punish_it.elo, trial.1300.punish_it.elo
        Hold the win: "-, trial.1300.hold_the_win.elo"
        Endgame: published.trial.1300.endgame.elo, trial.1300.endgame.elo
        Opening: published.trial.1300.opening.elo, trial.1300.opening.elo
        After a blunder: published.trial.1300.after_a_blunder.elo, trial.1300.after_a_blunder.elo
        Placebo: "-, trial.1300.placebo.elo"
  - text: |
      The gain from small slips took {data trial.1300.small_slips.repaired} corrections a game. The gain from
      the threat check took [less than one]{data trial.1300.threat_check.repaired < 1}. So did that from every
      costly kind. The study saw this too, though neither trial can say which habit is the easier to learn.

      ## The weakest and the strongest

      The study's point is that the advice changes with rating, so we ran the trial again at 900 and at 2500, with
      {data trial.900.placebo.games} games for each kind.

      The advice does change. Taking the opponent's gifts gained {data trial.900.punish_it.elo} Elo at 900, and
      [nothing that we could measure]{data trial.2500.punish_it.elo < 20} at 2500, where few are offered. The
      study expected this fall, and [found it too]{data published.trial.900.punish_it.elo > data
      published.trial.2500.punish_it.elo}. It also expected that holding a won position would matter less to the
      strong player, and could not show it. In our trial [it does]{data trial.900.hold_the_win.over_2500 > 50}, with
      {data trial.900.hold_the_win.elo} against {data trial.2500.hold_the_win.elo}, though the margin of error is wide.
  - chart:
      caption: What mending half of each kind gained at the two ends of the scale, as we measured it
      axis: Elo against the unmended twin
      series: At 900, At 2500
      rows:
        Small slips: trial.900.small_slips.elo, trial.2500.small_slips.elo
        Threat check: trial.900.threat_check.elo, trial.2500.threat_check.elo
        Punish it: trial.900.punish_it.elo, trial.2500.punish_it.elo
        Hold the win: trial.900.hold_the_win.elo, trial.2500.hold_the_win.elo
        Endgame: trial.900.endgame.elo, trial.2500.endgame.elo
        Opening: trial.900.opening.elo, trial.2500.opening.elo
        After a blunder: trial.900.after_a_blunder.elo, trial.2500.after_a_blunder.elo
        Placebo: trial.900.placebo.elo, trial.2500.placebo.elo
  - text: |
      Not every result agrees with the study. At 900, mending small slips [gained more]{data trial.900.small_slips.elo >
      data trial.900.threat_check.elo} than the threat check, at the price of {data
      trial.900.small_slips.repaired} corrections a game. And the opening gained only {data trial.900.opening.elo} there,
      against a published {data published.trial.900.opening.elo}. Our weakest player was also [more careless than we
      meant]{data trial.900.gives_away.total > data published.rated.900.total}: he gave away {data
      trial.900.gives_away.total} points in forty moves, where real players give away {data published.rated.900.total}.

      Do not read these figures as rating points. The study's authors warn against it, because their ladder
      failed: players meant to be four hundred points apart were nothing of the sort when they met. Their 1300
      beat their 900 by {data published.trial.1300.over_900.elo}, and their 1700 beat their 1300 by {data
      published.trial.1700.over_1300.elo}. Our ladder is uneven too, with steps of {data
      trial.1300.over_900.elo} and {data trial.1700.over_1300.elo}. The authors add that no pupil mends his
      errors so perfectly, and that small slips are partly noise in the engine's scores. The trial compares
      one repair with another, and that is all.
  - text: |
      ## What each formula catches

      We drew {data mistakes.positions} costly moves of all kinds at random, kept those that a second analysis
      confirmed, and let each formula choose from all the legal moves. A mistake counts as *caught* if the
      formula's move is not costly too. {S} caught {data mistakes.S.catches} of them, the six terms of the
      first edition {data mistakes.V.catches}, and our reconstruction of the second {data
      mistakes.V2.catches}. A move drawn from a hat would have caught {data mistakes.random.catches}.

      Do not conclude that the formula outplays these players. The positions were chosen because someone went
      wrong in them, and we have not counted the good moves that a formula would have spoilt. Left to choose
      every move in our engine games, {S} gives away {data heldout.S.chances_lost} points each time, and forty
      such moves come to [more than any total in the first chart]{data heldout.S.chances_lost > 5.8}.
  - chart:
      caption: Real mistakes that a formula would have avoided, as we measured them
      axis: Share of mistakes caught
      series: Three terms (S), Eleven terms (V2)
      rows:
        Opening: mistakes.first_ten.S.catches, mistakes.first_ten.V2.catches
        Threat check: mistakes.threat_check.S.catches, mistakes.threat_check.V2.catches
        After a blunder: mistakes.after_a_blunder.S.catches, mistakes.after_a_blunder.V2.catches
        Endgame: mistakes.endgame.S.catches, mistakes.endgame.V2.catches
        Hold the win: mistakes.hold_the_win.S.catches, mistakes.hold_the_win.V2.catches
        Punish it: mistakes.punish_it.S.catches, mistakes.punish_it.V2.catches
  - text: |
      The count seems [better at avoiding a loss than at taking a gift]{data mistakes.threat_check.S.catches >
      data mistakes.punish_it.S.catches}. That is the better way round, since the threat check is the
      one costly kind whose repair clearly paid at all three of our levels. Use the count as a second opinion on the move that you want to
      play. When it reports a loss, find out why before you let go of the piece.
