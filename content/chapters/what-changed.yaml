title: What changed
subtitle: From six terms to eleven, and back to three
kind: appendix
body:
  - text: |
      This is the third version of the method, and readers of the earlier ones will find that it has grown
      smaller. Here is how that came about.

      ## The first version

      The original was a single sum, applied to any move that you cared to try.
  - equation: V
  - text: |
      It counted in points, {V.M} to the pawn. Beside material it paid for captures, for safe checks, for
      development and for squares gained, and it fined early king moves. It had nothing to say about which
      moves to try, and it walked into a good many short tactics.

      ## The second

      The second version attacked both faults. A scan for eight patterns produced the candidates, a score of
      eleven terms ranked them, and a safety check examined the forcing replies. It was the most accurate of
      the three, with a published loss of {data published.heldout.eight_men.V2.mean_loss} hundredths of a
      pawn a move. It was also more than anyone could do at the board. Its paper was not available to us, so
      the second edition of this book, and our own figure for it below, rest on a reconstruction and not on
      the published weights.

      ## The third

      The present version began from the opposite end, with a limit of three things to count in any equation.
      The scan gave way to the quadrants and your own intuition. Counting squares gave way to counting rings.
      The test of a check's safety went, since the material term covers it, and the bonuses for capturing and
      developing went too, because a sensible list of candidates already favours such moves.
  - table:
      caption: Average loss in hundredths of a pawn, as we measured it, with eight pieces or more
      text: |
        | Version | Left to all legal moves | Given three strong candidates |
        |---|--:|--:|
        | First, {V} | {data heldout.eight_men.V.mean_loss} | {data heldout.eight_men.V.strong.top2.mean_loss} |
        | Second, reconstructed | {data heldout.eight_men.V2.mean_loss} | {data heldout.eight_men.V2.strong.top2.mean_loss} |
        | Third, {S} | {data heldout.S.mean_loss} | {data heldout.S.strong.top2.mean_loss} |
  - text: |
      The table shows the bargain. Left alone, the newest formula is [the
      weakest]{data heldout.S.mean_loss > data heldout.eight_men.V.mean_loss}. Given good candidates, all
      three lose far less, and the newest asks a fraction of the effort. The extra terms were mostly busy
      rejecting moves that a strong player would never have proposed.

      If you know the first version, beware of two letters. *C* there is the value captured, and here it is
      rings towards the centre. *K* there is a safe check, and here it is any check. Only *M* has come through
      all the changes untouched.
