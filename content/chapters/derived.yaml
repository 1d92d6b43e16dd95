title: Derived or fitted?
subtitle: Where the numbers in a formula come from
kind: appendix
body:
  - text: |
      Why should a step towards the centre be worth {S.beta} of a pawn? Nobody reasoned it out. [The value
      that agreed best with an engine's verdicts was found, and then
      rounded]{S.beta is within interval training.S.good.top2.fitted_beta}. Every weight in this book came
      about in the same way. They are *fitted*, and their only defence is that they work.

      There is another road. An engine called MATH-Sigma, by a programmer known as theogbob, sets out to
      *derive* its constants from a few statements about the game, with no tuning at all. We built a small
      engine of our own in its manner, which we call Sigma, to see how far that goes.

      ## Three axioms

      The first axiom is that the average position has {data sigma.branching} legal moves. The second is that
      a search which tries the likeliest first need look at only {data sigma.effective_branching} of them. The
      third puts a price on a move. Divide the natural logarithm of {data sigma.branching} by one more than
      itself. That fraction of a pawn is a *tempo*, {data sigma.tempo} centipawns. The original also takes as
      given the usual values of the pieces, and that five moves in a position are captures.

      The rest follows by short arguments. A piece that goes from no moves to all that it could have has
      gained one tempo, and the first few moves matter most, so the gain follows a square root. A step towards
      the centre is taken to win a tempo five times in {data sigma.branching}, the chance that a move is a
      capture. An isolated or doubled pawn is lost as often. A passed pawn is worth what queening would gain,
      cut down for every step that it still has to take. The square root is the original's idea. These other
      arguments are our own.
  - chart:
      kind: line
      caption: What Sigma adds for a passed pawn in an ending, by the rank that it has reached. The curve is derived, and owes nothing to any game.
      axis: Centipawns
      rows:
        Second: sigma.passed.rank2
        Third: sigma.passed.rank3
        Fourth: sigma.passed.rank4
        Fifth: sigma.passed.rank5
        Sixth: sigma.passed.rank6
        Seventh: sigma.passed.rank7
  - text: |
      ## Two roads to much the same place

      Where a derived constant has a fitted cousin, we can set them side by side. They do not measure quite
      the same thing, so look only at the sizes.
  - table:
      caption: Derived values beside our own fits. A centipawn is a hundredth of a pawn.
      text: |
        | For | Derived, in centipawns | Fitted, in pawns | Likely range |
        |---|--:|--:|--:|
        | A tempo, or a check | {data sigma.tempo} | {data training.S.good.top2.fitted_alpha} | {interval training.S.good.top2.fitted_alpha} |
        | A step to the centre | {data sigma.initiative} | {data training.S.good.top2.fitted_beta} | {interval training.S.good.top2.fitted_beta} |
        | The bishop pair | {data sigma.bishop_pair} | {data engine.value_bishop_pair} | {interval engine.value_bishop_pair} |
  - text: |
      The first two are about half of what we fitted, and the third fit is too vague to judge by. That matters
      less than you might think, for a formula needs only to put the moves in the right order. But be a little
      suspicious of the word *derived*. Someone who knew chess chose which arguments to make, and would have
      thought again if an answer had looked absurd.

      ## How well it plays

      We gave Sigma the same test positions as the formulas, twice. The first time it could look at {data
      glimpse.nodes} positions for each move, which is a glimpse: at best each move, the captures that follow,
      and little more. The second time it had {data sigma.nodes}, or about half a second.
  - chart:
      caption: Derived constants against fitted ones, as we measured them on unseen openings
      axis: Average loss in centipawns
      rows:
        Three fitted terms (S): heldout.S.mean_loss
        Six fitted terms (V): heldout.V.mean_loss
        Sigma, at a glimpse: heldout.glimpse.mean_loss
        Eleven fitted terms (V2): heldout.V2.mean_loss
        Stockfish at depth one: heldout.depth1.mean_loss
        Sigma, in half a second: heldout.sigma.mean_loss
  - text: |
      At a glimpse, with nothing fitted, Sigma loses {data heldout.glimpse.mean_loss} centipawns a move. That
      is [about what]{data heldout.glimpse.vs_V2.loss_ratio < 1.1} [we got]{data
      heldout.glimpse.vs_V2.loss_ratio > 0.9} from eleven fitted terms in our reconstruction of the second
      edition, which also plays out the captures. Given half a second, the very same constants [lose
      only]{data heldout.sigma.mean_loss < data heldout.V2.mean_loss} {data heldout.sigma.mean_loss}. It was
      looking ahead that made the difference.

      Sigma also solved {data sigma.wac.solved} of the {data sigma.wac.positions} problems in the well-known
      collection *Win at Chess*, and it played short matches against {data sigma.opponent}, which was held to a
      fixed depth.
  - table:
      caption: Sigma's matches, as we measured them. The Elo is its lead over that opponent, and no rating.
      text: |
        | Stockfish looks ahead | Games | Sigma scored | Elo | Likely range |
        |---|--:|--:|--:|--:|
        | One half-move | {data sigma.depth1.games} | {data sigma.depth1.score} | {data sigma.depth1.elo} | {interval sigma.depth1.elo} |
        | Four half-moves | {data sigma.depth4.games} | {data sigma.depth4.score} | {data sigma.depth4.elo} | {interval sigma.depth4.elo} |
        | Six half-moves | {data sigma.depth6.games} | {data sigma.depth6.score} | {data sigma.depth6.elo} | {interval sigma.depth6.elo} |
  - text: |
      Matches so short settle little, as the width of those ranges shows. For a rating we played {data
      sigma.elo_games} more games against the same engine, which can be told to play at a given strength.
  - table:
      caption: Sigma against Stockfish's own levels, as we measured it
      text: |
        | Stockfish was set to | Games | Sigma scored | Likely range |
        |---|--:|--:|--:|
        | 1700 | {data sigma.elo1700.games} | {data sigma.elo1700.score} | {interval sigma.elo1700.score} |
        | 1900 | {data sigma.elo1900.games} | {data sigma.elo1900.score} | {interval sigma.elo1900.score} |
        | 2100 | {data sigma.elo2100.games} | {data sigma.elo2100.score} | {interval sigma.elo2100.score} |
  - text: |
      The rating that fits these games best is {data sigma.elo}, with a likely range of {interval sigma.elo}. It
      tells you which setting of Stockfish would give Sigma an even game, and little more. The scale was made for
      engines, and Sigma has never played a person. Its scores also fall much faster from level to level than
      real ratings would predict.

      The published rating of the original is about {data published.sigma.original.elo}. It rests on matches of
      {data published.sigma.original.match_games} games, so it may be out by
      {data published.sigma.original.elo_margin} either way, and it belongs to a program that is many times
      faster than ours.

      The lesson for a player is a comfortable one. You need not fret over whether a check is worth a little
      more or a little less, since rough values did about as well here as fitted ones.
      When the count has given you a move, the next gain lies elsewhere. Look further ahead.
