title: How to read this book
kind: front
body:
  - text: |
      Most games between club players are decided by a move that the loser could have refuted himself, had
      he stopped to look. He knew that a knight is worth more than a pawn. He knew that pieces belong in
      the centre. What he lacked, with the clock ticking and three plausible moves in his head, was a
      routine for putting that knowledge in order.

      This book teaches such a routine. It turns the comparison of moves into a small sum, one that you can
      do in your head while your opponent is stirring his tea. The sum was found by asking a chess engine
      about thousands of positions and keeping the few things that best predicted its answers. You need no
      statistics to use it. You need to be able to count, and to be honest about what you have counted.

      ## What you will find

      Each teaching chapter explains one idea, then shows it at work in positions from real games, the
      easier ones first, and closes with exercises. There are {count positions} worked positions and
      {count exercises} exercises. Later come the evidence for the method and the positions where it fails.
      The card near the end puts everything on one page.

      The diagram of a worked position shows the answer, so use it to practise the sum: cover the table,
      and score the move yourself before you read on. The exercises leave the choice of move to you, and are
      graded from one star to three. Moves
      in **bold** in a worked position were played in the game.

      ## The diagrams

      White plays up the page, and the marker beside the board shows whose turn it is. A solid arrow is the
      move that the formula picks. A hollow arrow is the engine's move. When the two agree they share one
      arrow with a double head, and when the formula cannot choose between moves, the verdict under the
      table says so. Exercises have no arrows, since those would give the answer away.

      ## The tables

      Beside each worked position is the sum, done in full for the moves that matter. Each row is a move
      and each lettered column is something to count. The total decides: highest wins. The last column,
      *Loss*, takes no part in the sum. It is the examiner's mark, and says how many pawns worse than its
      own choice the engine thinks the move is. A loss under a third of a pawn is a matter of taste. A loss
      of a whole pawn is a real mistake. The column stops at ten, which includes allowing mate or missing it.
  - only_with: V
    text: |
      The rows are the three moves that score highest of all the legal moves, with the engine's move added
      when it is not among them. Nobody has filtered them for good sense, so you will meet a few that no
      player would consider. That is deliberate: you should see what the formula does when left alone.
  - only_with: V2
    text: |
      The rows are the three highest scores among the moves that the scan keeps, with the engine's move
      added when it is not among them. Each row also names the patterns that caught the scan's eye, and
      says whether the move passes the safety check.
  - text: |
      ## What has been checked

      Every move in these pages was played on a board by the program that set the type. Every score was
      computed by it, and so was the verdict under each table. Where the text says that a move wins
      material, mates or is the engine's choice, the statement was tested against stored engine analysis.
      The explanations around those facts are another matter. No program can check that a knight is well
      placed, and you should read such remarks as you would any author's, with a board and a little doubt.

      Letters belong to their own formula, and the same letter may mean something else in another edition.
      For brevity, White, Black and your opponent are all called *he*.
