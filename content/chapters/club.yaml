title: At the club
subtitle: What to do if you are rated about 1400
body:
  - text: |
      {Chapter candidates} gave an awkward result. When the list of candidates is of club standard, the
      method loses {data heldout.S.club.top2.mean_loss} hundredths of a pawn a move, which is [more
      than]{data heldout.S.club.top2.mean_loss > data heldout.S.top2.mean_loss} the
      {data heldout.S.top2.mean_loss} that it loses with no list at all. If your lists are like that, the four
      steps as they stand will do you little good.

      The damage is done where one move is much better than the rest, and the list leaves it out. In such
      positions the club list loses {data heldout.critical.S.club.top2.mean_loss}, [against]{data
      heldout.critical.S.club.top2.mean_loss > data heldout.critical.S.top2.mean_loss}
      {data heldout.critical.S.top2.mean_loss} with no list. Where the best two moves are about equal,
      [it is the other way round]{data heldout.calm.S.club.top2.mean_loss < data heldout.calm.S.top2.mean_loss}:
      {data heldout.calm.S.club.top2.mean_loss} against {data heldout.calm.S.top2.mean_loss}. So trust your own
      choice of candidates when the position is quiet, and distrust it when something is loose.
  - tip:
      title: The routine for a club player
      text: |
        1. After each of your opponent's moves, find the loose pieces of both sides.
        2. If anything is loose, do not stop at three candidates. Score every capture of a loose piece, every
           way of saving one of yours, and every check that is not plainly idle.
        3. If nothing is loose, choose a move as you always have. Search the quadrants in the order of {Φ}, but
           rule none of them out.
        4. Before you touch a piece, work out *M* for your move. If another move has a higher *M*, do not play
           yours until you have calculated why it is better.
  - text: |
      The last rule matters most, and it takes a few seconds. We drew {data mistakes.positions} serious mistakes
      at random from rated games on Lichess, at all levels. Playing the highest score of all the legal moves
      would have avoided a serious mistake in {data mistakes.S.catches} of them, and *M* alone in
      {data mistakes.term.material.catches}. That figure does not count the good moves that the score would
      have talked the players out of, which is why the rule tells you to calculate and does not tell you to obey.

      This routine is our own advice, and nobody has tested it on real players.

      The positions that follow come from games between club players. In each of them the player to move went
      wrong, and the method would have saved him. They were chosen for that reason. Try to find the tempting
      move as well as the right one.
  - positions:
      - club-1044-knight
      - club-1014-corner
      - club-1523-rook
      - club-1293-bishop
      - club-1593-check
      - club-1585-recapture
      - club-1229-retreat
      - club-1719-queens
      - club-1351-corner
      - club-1152-seventh
      - club-1495-defender
      - club-1753-pawn
      - club-1450-checks
      - club-1787-mate
      - club-1336-ending
      - club-1538-pin
      - club-1520-file
      - club-1685-desperado
      - club-1401-sacrifice
      - club-1332-guard
      - club-1418-escape
  - exercises:
      - ex-club-1032
      - ex-club-1513
      - ex-club-1713
      - ex-club-1778
      - ex-club-1681
      - ex-club-1506
