title: The card
subtitle: Our reconstruction, for practice and analysis; not for rated games
kind: card
body:
  - text: |
      **Scan** for captures, checks, threats and rescues; then for development, centre pawns, passed pawns
      and, in the endgame, king moves towards the centre.

      **Score** each candidate, counting only the terms on which they differ.
  - equation: V2
  - text: |
      | Letter | What to count | Weight |
      |---|---|--:|
      | *R* | Material, with every capture played out | {V2.R} |
      | *M* | What you take, less his best single exchange | {V2.M} |
      | *E* | An even trade | {V2.E} |
      | *O* | His safe replies, for each doubling | {V2.O at 1} |
      | *T* | A threat from a safe square | {V2.T} |
      | *X* | He has a safe check | {V2.X} |
      | *B* | Moves gained by all your pieces | {V2.B} |
      | *C* | Rings towards the centre | {V2.C} |
      | *P* | A pawn advances on the c-, d- or e-file | {V2.P} |
      | *G* | Castling | {V2.G} |
      | *W* | Another king move before the endgame | {V2.W} |

      **Check** the top move against his checks, captures and threats. If one of them forces mate or wins two
      pawns, strike the move out and check the next.
