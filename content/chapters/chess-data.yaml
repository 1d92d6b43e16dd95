title: What the data says about chess
subtitle: Piece values, good squares and quiet moves
body:
  - text: |
      To fit a formula, you need an engine's opinion of thousands of positions. The same opinions can be used to
      test some of the things that every player is taught. The first Viveka paper did so, and we repeated its
      questions on {data engine.positions} positions from an engine's games against itself.

      ## What the pieces are worth

      Take the positions in which nothing is hanging, and ask which prices for the pieces best explain the
      engine's scores. The answers are close to the ones that you learnt as a beginner.
  - table:
      caption: The value of each piece, in pawns
      text: |
        | Piece | In this book | Published | Measured | Middlegame | Endgame |
        |---|--:|--:|--:|--:|--:|
        | Knight | {value(knight)} | {data published.engine.value_knight} | {data engine.value_knight} | {data engine.middlegame.value_knight} | {data engine.endgame.value_knight} |
        | Bishop | {value(bishop)} | {data published.engine.value_bishop} | {data engine.value_bishop} | {data engine.middlegame.value_bishop} | {data engine.endgame.value_bishop} |
        | Rook | {value(rook)} | {data published.engine.value_rook} | {data engine.value_rook} | {data engine.middlegame.value_rook} | {data engine.endgame.value_rook} |
        | Queen | {value(queen)} | {data published.engine.value_queen} | {data engine.value_queen} | {data engine.middlegame.value_queen} | {data engine.endgame.value_queen} |
        | Both bishops | 0 | {data published.engine.value_bishop_pair} | {data engine.value_bishop_pair} | {data engine.middlegame.value_bishop_pair} | {data engine.endgame.value_bishop_pair} |
  - text: |
      The last three columns are ours, and they are rough: the knight could be anywhere in the range
      {interval engine.value_knight}. Every piece is worth [fewer pawns in the endgame]{data
      engine.endgame.value_knight < data engine.middlegame.value_knight} than in the middlegame, which is to say
      that pawns gain in value as the board empties. Think twice before you give three pawns for a piece if the
      queens are about to come off. We give no values for the opening, where too few positions have unequal material.

      ## Where good moves go

      The board below is seen from the side of the player to move, whatever his colour. Each square shows
      how often the engine's best move ends there.
  - shaded_board:
      key: engine.lands
      axis: Share of best moves that end on the square
      caption: Where the best move lands. The player to move is at the bottom.
  - text: |
      Good moves end [more often at home]{data engine.lands_Q1 > data engine.lands_Q3} than in the opponent's half,
      and a central square such as d4 is [a commoner destination]{data engine.lands.d4 > data engine.lands.a4} than
      one on the edge. Most good moves are quiet, too. The best
      move is neither a capture nor a check in {data engine.opening.quiet_best} of opening positions,
      {data engine.middlegame.quiet_best} of middlegames and {data engine.endgame.quiet_best} of endgames.

      Even a recapture is not automatic. When one is possible in the middlegame, it is the best move
      {data engine.middlegame.term.recapture.best_when_available} of the time. In the other cases there is something
      better, so look for a moment before you take back.

      ## What counts when material is level

      Among positions with equal material, we can ask which features go with a good score. The measure is a
      correlation, where 1 would be a perfect guide, zero is no guide, and a minus sign marks a drawback.
  - table:
      caption: How closely each feature goes with the engine's score when material is equal, as we measured it
      text: |
        | Feature | Opening | Middlegame | Endgame |
        |---|--:|--:|--:|
        | More active pieces | {data engine.opening.equal_material.correlation.activity} | {data engine.middlegame.equal_material.correlation.activity} | {data engine.endgame.equal_material.correlation.activity} |
        | More control of the centre | {data engine.opening.equal_material.correlation.centre_control} | {data engine.middlegame.equal_material.correlation.centre_control} | {data engine.endgame.equal_material.correlation.centre_control} |
        | More doubled pawns | {data engine.opening.equal_material.correlation.doubled_pawns} | {data engine.middlegame.equal_material.correlation.doubled_pawns} | {data engine.endgame.equal_material.correlation.doubled_pawns} |
        | More isolated pawns | {data engine.opening.equal_material.correlation.isolated_pawns} | {data engine.middlegame.equal_material.correlation.isolated_pawns} | {data engine.endgame.equal_material.correlation.isolated_pawns} |
  - text: |
      Activity and the centre count for most in the opening, and [fade]{data
      engine.endgame.equal_material.correlation.activity < data engine.opening.equal_material.correlation.activity}
      as pieces are exchanged. The paper found the same, with a higher figure for the centre in the opening,
      {data published.engine.opening.equal_material.correlation.centre_control}. Doubled and isolated pawns are
      [a far smaller matter]{data engine.middlegame.equal_material.correlation.isolated_pawns > -0.15}, so small
      that our sample can hardly tell their effect from none. A correlation does not prove a cause, but it gives
      you no reason to accept passive pieces for the sake of tidy pawns.

      ## There is seldom one right move

      In half of all opening positions, the engine's first and second choices are within
      {data engine.opening.median_gap} hundredths of a pawn of each other. In the middlegame the figure is
      {data engine.middlegame.median_gap}. Most of the time several moves are good enough, so save your clock for
      the positions in which something is loose.
