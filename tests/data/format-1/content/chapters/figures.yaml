title: Figures
body:
  - text: |
      In {data human.positions} positions {S} loses {data human.S.mean_loss} centipawns, and the engine at
      depth one {data human.depth1.mean_loss}. The published figure is {data published.heldout.S.mean_loss}.
      The losers gave away {data review.total} points for every forty moves.
