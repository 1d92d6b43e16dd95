title: How well it works
subtitle: What was published, and what we measured
body:
  - text: |
      A rule of thumb is easy to illustrate. Choose your examples with care and you can make any rule look
      infallible, and the positions in this book were chosen with care, to teach. To learn how good the
      method really is, it has to be tried on positions that nobody picked.

      ## The test

      Take a large number of positions and have an engine score every legal move in each. Let the formula
      choose a move. The gap between that move and the engine's best is the *loss*, and it is measured in
      *centipawns*, hundredths of a pawn. Average the loss over all the positions and you have a single
      figure, where lower is better. When the formula ties, we take the average of the tied moves.

      One precaution matters above all. A formula whose weights were tuned on certain positions will look
      better on those than it deserves, like a pupil who has seen the examination paper. So the positions
      are divided by opening. Some openings are used for tuning, and the results are reported on the others.

      There are two sets of figures in this chapter. Those marked *published* come from the papers by Sigmoid
      Vedanta Technologies that introduced the method. Those marked *measured* are ours, made afresh with the
      same program that computed the tables in this book. We let {data heldout.engine} play itself in
      {data engine.groups} openings, and had it score every move of {data engine.positions} positions at
      depth {data heldout.depth}. Of those, {data heldout.positions} come from the
      {data heldout.groups} openings kept for testing. The papers used a later engine and a deeper search,
      so you should expect the two sets to be close without being equal. In the charts, a thin line through
      a measured bar shows how far the figure might move on another sample of openings.
  - only_with: V
    chart:
      caption: The average cost of a move, by who chooses it
      axis: Average loss in centipawns
      series: Published, Measured
      rows:
        A random move: published.heldout.random.mean_loss, heldout.random.mean_loss
        The biggest capture: published.heldout.captures_first.mean_loss, heldout.captures_first.mean_loss
        The quick formula: published.heldout.Quick.mean_loss, heldout.Quick.mean_loss
        The full score: published.heldout.V.mean_loss, heldout.V.mean_loss
        Engine at depth one: published.heldout.depth1.mean_loss, heldout.depth1.mean_loss
  - only_with: V
    text: |
      ## The score left to itself

      Choosing among all the legal moves, {V} loses {data heldout.V.mean_loss} centipawns a move, which is
      [more]{data heldout.V.mean_loss > data published.heldout.V.mean_loss} than the paper reports. It finds
      the engine's own move in {data heldout.V.best_move} of positions, and comes within half a pawn of it
      in {data heldout.V.within_50}. The average is dragged up by a minority of disasters: in
      {data heldout.V.blunders} of positions its choice is an outright blunder. Half of its moves lose no
      more than {data heldout.V.median_loss} centipawns.

      The games explain the gap. Ours were played quickly, and are full of loose pieces. In a second sample of
      {data deep.positions} positions, from games in which the engine took more care, {V} [loses less]{data
      deep.V.mean_loss < data heldout.V.mean_loss}: {data deep.V.mean_loss} centipawns, against the published
      {data published.heldout.V.mean_loss}.

      Engine games might be a peculiar diet, so the test was repeated on {data human.positions} positions
      from the games of Magnus Carlsen. The table gives both, with the moves that he and his opponents
      really played as a reminder of how far there is still to go.
  - only_with: V
    table:
      caption: Average loss in centipawns, and how often the choice is a blunder
      text: |
        | Chosen by | Loss, published | Loss, measured | Blunders, published | Blunders, measured |
        |---|--:|--:|--:|--:|
        | {V}, engine games | {data published.heldout.V.mean_loss} | {data heldout.V.mean_loss} | {data published.heldout.V.blunders} | {data heldout.V.blunders} |
        | {V}, human games | {data published.human.V.mean_loss} | {data human.V.mean_loss} | {data published.human.V.blunders} | {data human.V.blunders} |
        | The players themselves | {data published.human.played.mean_loss} | {data human.played.mean_loss} | {data published.human.played.blunders} | {data human.played.blunders} |
  - only_with: V
    text: |
      ## The score with your help

      At the board you will not score every legal move. You will score two or three that already look
      reasonable, and that is an easier job. Given the engine's best move and two others from its top eight,
      {V} picks out the best {data heldout.V.plausible3.best_move} of the time, where guessing would manage
      {data heldout.random.plausible3.best_move}, and [its loss falls]{data heldout.V.plausible3.mean_loss < data heldout.V.mean_loss}
      to {data heldout.V.plausible3.mean_loss} centipawns. That assumes the best move is on your list. The
      formula ranks moves, and finding them is still your business.
  - only_with: V
    chart:
      caption: What each of the smaller terms is worth, judged by leaving it out
      axis: Extra loss in centipawns
      series: Published, Measured
      rows:
        Capture: published.test.V.without_C.added_loss, test.V.without_C.added_loss
        Safe check: published.test.V.without_K.added_loss, test.V.without_K.added_loss
        Development: published.test.V.without_D.added_loss, test.V.without_D.added_loss
        Activity: published.test.V.without_A.added_loss, test.V.without_A.added_loss
        King walk: published.test.V.without_W.added_loss, test.V.without_W.added_loss
  - only_with: V2
    chart:
      caption: The average cost of a move, with eight pieces or more. The published figure for the second version is for the original, and the measured one for our reconstruction.
      axis: Average loss in centipawns
      series: Published, Measured
      rows:
        A random move: published.heldout.eight_men.random.mean_loss, heldout.eight_men.random.mean_loss
        The first version: "-, heldout.eight_men.V.mean_loss"
        The second version: published.heldout.eight_men.V2.mean_loss, heldout.eight_men.V2.mean_loss
        Engine at depth one: "-, heldout.eight_men.depth1.mean_loss"
  - only_with: V2
    text: |
      ## The three steps together

      Over all the test positions, scan, score and safety check lose {data heldout.V2.mean_loss} centipawns a
      move, [against]{data heldout.V2.mean_loss < data heldout.V.mean_loss} {data heldout.V.mean_loss} for
      the six terms of the first edition. They find the engine's own move in {data heldout.V2.best_move} of
      positions and blunder in {data heldout.V2.blunders}, where the first edition blunders in
      {data heldout.V.blunders}. On {data human.positions} positions from the games of Magnus Carlsen the
      loss is {data human.V2.mean_loss}, against {data human.V.mean_loss} for the first edition and
      {data human.played.mean_loss} for the moves that he and his opponents really played.

      How much {V2} gains therefore depends on the games. It loses {data heldout.V2.vs_V.loss_ratio} of what the
      first edition loses on our test positions, and {data human.V2.vs_V.loss_ratio} on Carlsen's. On {data
      deep.positions} positions from more careful engine games the figure [lies between]{data
      deep.V2.vs_V.loss_ratio > data heldout.V2.vs_V.loss_ratio}, at {data deep.V2.vs_V.loss_ratio}. Our aim was
      \0.85 or less, and [only the first sample]{data deep.V2.vs_V.loss_ratio > 0.85} meets it. Choosing the terms
      again, on nearly five times as many positions, gave a formula that played no better.

      Remember that {V2} is our reconstruction. If its result lies near the published one, that shows that a
      method of this shape can do about this well. It does not show that we have found the original weights.
      The chart takes the method apart. The scan is there to save work, and [pays for that with some
      accuracy]{data heldout.V2.no_scan.mean_loss < data heldout.V2.mean_loss}.
  - only_with: V2
    chart:
      caption: What each step contributes, measured on our reconstruction
      axis: Average loss in centipawns
      rows:
        Score alone: heldout.V2.no_scan.no_safety.mean_loss
        Scan and score: heldout.V2.no_safety.mean_loss
        Score and check: heldout.V2.no_scan.mean_loss
        All three: heldout.V2.mean_loss
  - text: |
      ## What the figures do not say

      None of this shows that the method will raise your rating. The tests measure how a formula chooses
      moves, and the papers report no trial on people who have learnt it. The positions come from engines
      and grandmasters, whose games are tidier than ours. And a loss of half a pawn a move, which is a fine
      result for a line of arithmetic, would lose every game against a competent opponent if you kept it up
      for forty moves.

      The fair conclusion is a modest one. Counting removes most of the cost of choosing badly, and needs
      no more than care. What remains has to be found by calculation and judgement, and the next
      chapter shows where.
