title: A whole game
subtitle: The method from the first move to the last
body:
  - text: |
      A position in a book comes with a promise that there is something to find. In a game nobody tells you
      which moves matter, and the routine of {chapter club} has to be run at every one. Usually it takes a
      few seconds and finds nothing.

      Here it is applied to a famous game, from Black's side. After each of White's moves, ask what is loose.
      If something is, score the captures, the rescues and the checks. If nothing is, choose a move, and work
      out its *M* before you play it. Morphy knew nothing of all this, of course. We chose his game because the
      method explains more of it than of most, and because it fails at the move for which the game is
      remembered.
  - game: paulsen-morphy-1857
  - text: |
      ## The tally

      We scored every legal move at each of Black's 28 turns, with no quadrant ruled out.
  - table:
      caption: Morphy's moves and the score
      text: |
        | His move had | Times | At moves |
        |---|---|---|
        | The highest score, alone | 7 | 9, 10, 11, 18, 20, 21, 25 |
        | The highest score, shared | 9 | 1, 2, 3, 4, 7, 12, 13, 15, 26 |
        | A lower score | 12 | 5, 6, 8, 14, 16, 17, 19, 22, 23, 24, 27, 28 |
  - text: |
      So the score alone would not have played this game. The routine's last rule does better. Only at moves
      6, 8, 17, 20 and 22 did another move have a higher *M* than Morphy's, so only there would it have made him
      stop and calculate. Those include the poisoned pawn and the queen sacrifice.
