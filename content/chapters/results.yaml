title: How well it works
subtitle: The results in brief
body:
  - text: |
      The positions in this book were chosen to teach. To learn how good the method really is, it must be tried
      on thousands of positions that nobody chose. Its authors did that, and we did it again with positions of our
      own. This chapter gives the main results, and the appendix *{chapter evidence}* says how they were obtained.

      All the figures are average *losses*: how much worse the chosen move is than the engine's best, in
      hundredths of a pawn. A move drawn from a hat loses {data heldout.eight_men.random.mean_loss}.

      ## The headline

      The authors set themselves a target of 30. They reached it, with
      [{data published.heldout.S.strong.top3.mean_loss}]{data published.heldout.S.strong.top3.mean_loss < 30},
      when {S} chose among the engine's three best moves in the top *three* quadrants. With two quadrants the
      loss was {data published.heldout.S.strong.top2.mean_loss}. With candidates of club standard, even from the
      whole board, it was {data published.heldout.S.club.top4.mean_loss}.

      We tried two samples of our own. In the first, from quick and untidy engine games, three quadrants [just miss
      the target]{data heldout.S.strong.top3.mean_loss > 30} with {data heldout.S.strong.top3.mean_loss}. In the
      second, from more careful games, they [meet it]{data deep.S.strong.top3.mean_loss < 30} with {data
      deep.S.strong.top3.mean_loss}. The sharper the position, the more a wrong choice costs. The chart and the
      rest of this book give our first sample, which is the harder test.
  - chart:
      caption: What the method loses, by the quality of the three candidates and the number of quadrants searched
      axis: Average loss in hundredths of a pawn
      series: Published, Measured
      rows:
        Strong, three quadrants: published.heldout.S.strong.top3.mean_loss, heldout.S.strong.top3.mean_loss
        Strong, two quadrants: published.heldout.S.strong.top2.mean_loss, heldout.S.strong.top2.mean_loss
        Good, three quadrants: published.heldout.S.good.top3.mean_loss, heldout.S.good.top3.mean_loss
        Club, whole board: published.heldout.S.club.top4.mean_loss, heldout.S.club.top4.mean_loss
        Every legal move: published.heldout.S.mean_loss, heldout.S.mean_loss
  - text: |
      ## What each step contributes

      The quadrant that {Φ} puts first holds the engine's move in {data heldout.Phi.top1.keeps_best} of our
      positions, and the first two hold it in {data heldout.Phi.top2.keeps_best}. The published figures are
      {data published.heldout.Phi.top1.keeps_best} and {data published.heldout.Phi.top2.keeps_best}. That
      sounds better than it is, because those two quadrants also hold {data heldout.Phi.top2.kept_share} of all
      the legal moves. The quadrants tell you where to begin, and save little work.

      The score does more. Given three strong candidates from two quadrants, a player who picked one at random would
      lose {data heldout.random.strong.top2.mean_loss}, and {S} [loses]{data heldout.S.strong.top2.mean_loss <
      data heldout.random.strong.top2.mean_loss} {data heldout.S.strong.top2.mean_loss}.

      The candidates do most of all. A strong list with no score at all [beats]{data
      heldout.S.club.top2.mean_loss > data heldout.random.strong.top2.mean_loss} a club list with the score, which
      loses {data heldout.S.club.top2.mean_loss}. That is within two quadrants, where {chapter candidates} found
      a club list worse than none. Drawn from the whole board it is about as good as none, as the last two pairs
      of bars show.

      ## What the figures do not say

      None of this shows that the method will raise your rating. The tests measure how a formula chooses moves,
      and there has been no trial on people who have learnt it. The lists of candidates were imitated by an engine,
      and the positions in this chapter's tests come from games that an engine played against itself. A loss of
      half a pawn a move is a fine result for one line of arithmetic, but it would lose to any competent
      opponent if you kept it up for forty moves. The rest has to come from calculation and judgement.
