title: How to read this book
kind: front
replaces: how-to-read
body:
  - text: |
      This book is for the club player who knows the rules and the usual tactics, and who still loses games
      to a move that he could have refuted himself. It teaches a short routine for choosing a move, and it
      says how far that routine can be trusted. You need no mathematics beyond adding and subtracting.

      {Chapter method} shows the whole routine on one position. The chapters after it take the steps one
      at a time, each with positions from real games and then exercises. If you have only an evening, read
      {chapter method}, {chapter exchanges} and {chapter club}.

      ## The worked positions

      There are {count positions}. Each begins with a clean board and a question. White plays up the page,
      and the marker beside the board shows whose turn it is. Cover what is below, and decide on your answer
      before you read on. A second board, with the method's tables beside it, follows once a
      chapter has explained them.

      Moves in **bold** were played in the game. The one exception is a line at the head of a solution,
      which is the answer, played or not. All other moves are analysis, most of it Stockfish's. The signs
      after moves are listed in the key to symbols, and the method's own words in the glossary.

      The positions in the teaching chapters were chosen because the method works in them, so they make it
      look better than it is. {Chapter failures} collects positions in which it goes wrong, and
      {chapter results} reports what happens on positions that nobody chose. Club players are identified
      only by their ratings on Lichess, with White's first.

      ## The exercises

      There are {count exercises}, graded from one star to three. They ask for the steps of the method: find
      the loose pieces, name the quadrant, score three moves, and choose. The solutions are at the back.

      ## What has been checked

      The program that set these pages played every move on a board and computed every score. An engine
      examined every line. Most statements about what is attacked, defended or pinned were tested against
      the board too. Opinions, such as that a knight is well placed, cannot be tested in that way, and you
      should read them as you would any other author's.

      In this book the word *piece* includes pawns, unless it is plain that it does not, as in "wins a
      piece". White, Black and your opponent are all called *he*.
