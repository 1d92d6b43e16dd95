title: The card
subtitle: For practice games and analysis; notes are not allowed in a rated game
kind: card
body:
  - equation: V
  - terms: V
  - text: |
      1. Ask what his last move attacks, and what it has left unguarded.
      2. Choose two or three candidates. Include any capture or safe check that looks sound.
      3. Count *M* for each: cheapest piece first, and either side may stop.
      4. Add the other terms and play the highest total. In a tie, please yourself.
      5. Short of time, use {equation Quick}.
  - tip:
      title: Calculate instead
      text: |
        The sum cannot see mate, pins, forks or a pawn about to queen. Before you move, look at his checks
        and captures in reply.
