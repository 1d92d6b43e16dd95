title: The card
subtitle: For practice games and analysis; notes are not allowed in a rated game
kind: card
body:
  - text: |
      **Where to look.** Q1 and Q2 are your own queenside and kingside; Q3 and Q4 are his. For each, add the
      full value of the loose pieces of both colours (*U*) to the worth of your moves into it (*N*).
  - equation: Phi
  - text: |
      | Moves | 1 | 3 | 7 | 15 |
      |---|--:|--:|--:|--:|
      | Add | {Φ.N at 1} | {Φ.N at 3} | {Φ.N at 7} | {Φ.N at 15} |

      **What to consider.** Name three moves that end in the top two quadrants. Look at loose pieces, checks,
      your worst piece and pawn breaks.

      **What to play.** The highest score, in pawns.
  - equation: S
  - terms: S
  - text: |
      **At the club.** If anything is loose, score every capture of it and every rescue. Rule out no quadrant,
      and work out *M* before every move.
  - tip:
      title: Calculate instead
      text: |
        The sum cannot see mate, pins, forks or a pawn about to queen, and is not meant for fewer than
        {S.min_men} pieces. Before you move, look at his checks and captures in reply.
