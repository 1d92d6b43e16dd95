title: Making it a habit
kind: appendix
body:
  - text: |
      Understanding the method takes an evening. Using it on move thirty-two of a league match, tired and a
      little behind on the clock, takes practice, and the practice has to be of the right kind. Reading the
      answers will not do it. You have to commit yourself to a number and then find out whether it was right.

      ## Four weeks

      **In the first week,** do nothing but count exchanges. Open this book at any diagram, ignore the text,
      and name every loose piece of either colour. Then choose any capture on the board and work out what it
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

      ## At the board

      Begin when your opponent lets go of his piece, with the same two questions every time. What does that
      piece attack from its new square? What was it guarding or blocking on the old one? The first question
      finds his direct threats, and the second finds your chances and any attack that he has uncovered.
      Between them they tell you nearly all that has become loose since you last counted.

      That is how to do all this at a reasonable speed. If you keep a short
      list in your head of the pieces that are attacked and only just defended, on both sides, you will seldom
      have to count from scratch. Your opponent's thinking time is the moment to bring the list up to date.
      Leave long variations alone while his clock is running, for he will probably play something else, and
      look at the things that will still be true whatever he does.

      When it is your turn, decide first what kind of moment this is. If there is one obvious move, such as a
      recapture, look for a check or a bigger capture that could come before it, and then play. If there are
      several quiet moves and nothing is loose, the choice probably matters little, so do the sum once, take
      its answer, and do not go round again. Save your time for the third kind, where pieces are hanging on both
      sides or a king is short of squares. There the sum only tells you which move to calculate first.

      Finish in the same way every time, too. With your move chosen and your hand still in your lap, picture
      the piece on its new square and look at the board as your opponent will see it. Is there a capture? Is
      there a check? Five seconds are enough.

      ## Three objections

      *"My own move was better than the formula's."* Very likely it was, and it will be more often as you
      improve. When you overrule it, just be able to say why, in a sentence
      that mentions a square or a piece. "It controls the only open file" is a reason. "It feels more
      aggressive" is not.

      *"It makes no plans."* It does not, and you should go on making them. A plan is a good way of finding
      candidates, because it suggests moves that no list of patterns would. Let the plan nominate a move and
      the arithmetic examine it. If the move fails, the plan may still be right and only need preparing: guard
      the piece that would be left loose, and ask again next turn.

      *"Chess should not be about adding up."* The combinations that make
      people love the game are exceptions to the count, and you cannot enjoy an exception, or find one, until
      you know the rule. A player who sees at once that a square is guarded twice is the one who goes on to
      wonder whether both guards are really free to move.

      ## After the game

      Go through your game with an engine and find the three moves that cost you most. Set up each position
      and do the sum for the move that you played and for the engine's. Ties apart, there are three
      possibilities.

      If the sum prefers the engine's move and you had considered it, you knew enough and did not count.
      That is good news, since it is the easiest fault to mend. If the sum prefers the engine's move but it
      never crossed your mind, the trouble lies in finding candidates, and you should look at captures and
      checks more deliberately. If the sum prefers your own move, you have met one of the failures of
      {chapter failures}. Decide which family it belongs to, and what should have warned you.

      Keep a tally for twenty games. One of the three will be well ahead of the others, and that is the one
      to work on.

      ## With a friend, or a class

      Counting is more fun as a contest. Play a slow game in which, before each move, the player must announce
      every loose piece on the board, and loses a minute from his clock for each that he misses. Or set up a
      position from this book, let everyone write down a move and its score, and only then uncover the table.
      The arguments about why two people reached different totals teach more than the totals do.

      A coach can use the method to locate a fault. Ask a pupil to think aloud, and note where the account
      first goes wrong: in seeing what is attacked, in the order of the captures, or in remembering to count
      for the other side. Each has its own cure, and "be more careful" is none of them. With children, teach
      only the exchange and the material term for the first few months. The other terms refine a game in which
      pieces no longer vanish, and are wasted until then.

      ## Letting go

      The aim of all this is to need it less. In time you will find that loose pieces begin to look
      loose, and that a knight on the edge looks short of squares without your counting them. When your
      instinct and the sum disagree, take it as a signal to calculate. One of them has noticed something that
      the other has not, and the position will tell you which.
