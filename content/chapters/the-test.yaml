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

      The chart asks how much of the result is the score's own doing, by handing the same candidates to other
      choosers. One of them is {V}, the six-term score of this book's first edition. The table shows that the method
      [loses least in the opening]{data heldout.opening.S.good.top2.mean_loss < data
      heldout.endgame.S.good.top2.mean_loss}.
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
      ## Why our figures differ

      Our engine played its games quickly, and varied its early moves at random. Such games are full of loose
      pieces. To see whether that matters, we made a second sample of {data deep.positions} positions from the same
      test openings. In these games every move after the opening was the engine's best at depth twelve or more.
      Nothing was tuned on them.
  - table:
      caption: The published figures beside our two samples. Losses are in centipawns.
      text: |
        | | Published | Quick games | Careful games |
        |---|--:|--:|--:|
        | Positions with nothing loose | {data published.training.eight_men.nothing_at_stake} | {data heldout.eight_men.nothing_at_stake} | {data deep.eight_men.nothing_at_stake} |
        | Best move in the top two quadrants | {data published.heldout.Phi.top2.keeps_best} | {data heldout.Phi.top2.keeps_best} | {data deep.Phi.top2.keeps_best} |
        | Loss, strong list, two quadrants | {data published.heldout.S.strong.top2.mean_loss} | {data heldout.S.strong.top2.mean_loss} | {data deep.S.strong.top2.mean_loss} |
        | Loss, strong list, three quadrants | {data published.heldout.S.strong.top3.mean_loss} | {data heldout.S.strong.top3.mean_loss} | {data deep.S.strong.top3.mean_loss} |
        | Loss, club list, whole board | {data published.heldout.S.club.top4.mean_loss} | {data heldout.S.club.top4.mean_loss} | {data deep.S.club.top4.mean_loss} |
        | Loss, every legal move | {data published.heldout.S.mean_loss} | {data heldout.S.mean_loss} | {data deep.S.mean_loss} |
  - text: |
      It matters a great deal. The careful games [are calmer]{data deep.eight_men.nothing_at_stake > data
      heldout.eight_men.nothing_at_stake}, and in them the method [loses less than the paper reports]{data
      deep.S.strong.top2.mean_loss < data published.heldout.S.strong.top2.mean_loss}, where in the quick games it
      [loses more]{data heldout.S.strong.top2.mean_loss > data published.heldout.S.strong.top2.mean_loss}. So a loss
      says as much about the positions as about the method, and only figures from one sample should be compared.
      Even the careful games [have more loose pieces]{data deep.eight_men.nothing_at_stake < data
      published.training.eight_men.nothing_at_stake} than the paper's, and we cannot account for that.

      One finding of {chapter candidates} depends on the sample. In the careful games a club list from two quadrants
      loses {data deep.S.club.top2.mean_loss}, and no list {data deep.S.top2.mean_loss}. A modest list does its harm
      in sharp positions, and games between club players have plenty of those.
