title: How the method was tested
kind: appendix
replaces: evidence
body:
  - text: |
      Take a large number of positions, and have an engine score every legal move in each. Let the formula
      choose a move. The gap between that move and the engine's best is the *loss*, and it is measured in
      *centipawns*, hundredths of a pawn. When the formula ties, we take the average of the tied moves.

      A formula whose weights were tuned on certain positions will look better on those than it deserves. So
      the positions are divided by opening. Some openings are used for tuning, and the results are reported
      on the others.

      Figures marked *published* come from the papers by Sigmoid Vedanta Technologies that introduced the
      method. Those marked *measured* are ours, made with the program that computed the tables in this book.
      We let {data heldout.engine} play itself in {data engine.groups} openings, and had it score every move of
      {data engine.positions} positions at depth {data heldout.depth}. Of those, {data heldout.positions} come
      from the {data heldout.groups} openings kept for testing. The papers used a later engine and a deeper
      search. In the charts, a thin line through a measured bar shows how far the figure might move on another
      sample of openings.
  - chart:
      caption: The same three strong candidates, handed to different choosers
      axis: Average loss in centipawns
      series: Published, Measured
      rows:
        At random: published.heldout.random.strong.top2.mean_loss, heldout.random.strong.top2.mean_loss
        Three terms (S): published.heldout.S.strong.top2.mean_loss, heldout.S.strong.top2.mean_loss
        Six terms (V): published.heldout.V.strong.top2.mean_loss, heldout.V.strong.top2.mean_loss
        Engine at depth one: published.heldout.depth1.strong.top2.mean_loss, heldout.depth1.strong.top2.mean_loss
        Always the best: published.heldout.best.strong.top2.mean_loss, heldout.best.strong.top2.mean_loss
  - table:
      caption: Average loss in centipawns by phase, with good candidates from two quadrants
      text: |
        | Phase | Published | Measured | Likely range |
        |---|--:|--:|--:|
        | Opening | {data published.heldout.opening.S.good.top2.mean_loss} | {data heldout.opening.S.good.top2.mean_loss} | {interval heldout.opening.S.good.top2.mean_loss} |
        | Middlegame | {data published.heldout.middlegame.S.good.top2.mean_loss} | {data heldout.middlegame.S.good.top2.mean_loss} | {interval heldout.middlegame.S.good.top2.mean_loss} |
        | Endgame | {data published.heldout.endgame.S.good.top2.mean_loss} | {data heldout.endgame.S.good.top2.mean_loss} | {interval heldout.endgame.S.good.top2.mean_loss} |
  - text: |
      One published figure in particular we could not reproduce. The paper finds nothing at stake anywhere
      on the board in {data published.training.eight_men.nothing_at_stake} of positions, and we find it in
      {data training.eight_men.nothing_at_stake}. We do not know why.
