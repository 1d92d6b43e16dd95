title: Making it a habit
kind: appendix
body:
  - text: |
      Understanding the method takes an evening. Using it on move thirty-two of a league match, tired and a
      little behind on the clock, takes practice, and the practice has to be of the right kind. Reading the
      answers will not do it. You have to commit yourself to a number and then find out whether it was right.

      ## Four weeks

      **In the first week,** do nothing but count exchanges. Open this book at any diagram, ignore the text,
      and name every loose man of either colour. Then choose any capture on the board and work out what it
      wins or loses. Aim for accuracy, and let speed come when it will. Most errors at this stage come from
      overlooking a long-range piece on the far side of the board, so trace every line right out to the edge.

      **In the second week,** do the whole sum on paper. Take five worked positions a day, cover the tables,
      and write out your own for the same moves. Compare them column by column. When a figure differs, find
      the reason before going on, for it will be the same reason tomorrow.

      **In the third week,** put the pencil away. Work through the exercises in your head, allowing two
      minutes for each. Say the running total to yourself as you go, and drop a move as soon as it falls
      too far behind to recover.

      **In the fourth week,** play slow games, and use the sum at just those moments when you are torn between
      two or three moves. There may be only half a dozen in a game. On every other move, do the one part that
      is never optional: count what your move leaves loose.

      ## After the game

      Go through your game with an engine and find the three moves that cost you most. Set up each position
      and do the sum for the move that you played and for the engine's. There are only three possibilities.

      If the sum prefers the engine's move and you had considered it, you knew enough and did not count.
      That is good news, since it is the easiest fault to mend. If the sum prefers the engine's move but it
      never crossed your mind, the trouble lies in finding candidates, and you should look at captures and
      checks more deliberately. If the sum prefers your own move, you have met one of the failures of
      {chapter failures}. Decide which family it belongs to, and what should have warned you.

      Keep a tally for twenty games. One of the three will be well ahead of the others, and that is the one
      to work on.

      ## Letting go

      The aim of all this is to need it less. A learner driver mutters the steps of a hill start, and a year
      later could not tell you what they are. In the same way you will find that loose pieces begin to look
      loose, and that a knight on the edge looks short of squares without your counting them. When your
      instinct and the sum disagree, take it as a signal to calculate. One of them has noticed something that
      the other has not, and the position will tell you which.
