title: The quick formula
subtitle: Three terms for when time is short
body:
  - text: |
      With two minutes left you will not be counting a bishop's squares. Fortunately the six terms are far
      from equal, and the first three do most of the work. Keep those, with the same weights, and you have
      the quick formula.
  - equation: Quick
  - text: |
      In words: do not lose anything, take what you can, and give a safe check if there is one. Every coach
      has said as much, usually in the form "checks, captures, threats". What the formula adds is an order of
      precedence and a rate of exchange, so that you know what to do when the pieces of advice disagree.

      ## What you give up

      Less than you might fear. On positions from openings that played no part in choosing the weights, the
      full score's move cost {data heldout.V.mean_loss} hundredths of a pawn on average, and the quick
      formula's cost {data heldout.Quick.mean_loss}. A move drawn from a hat cost
      {data heldout.random.mean_loss}. Those are our own measurements; the method's authors published
      {data published.heldout.V.mean_loss}, {data published.heldout.Quick.mean_loss} and
      {data published.heldout.random.mean_loss}.

      What goes missing is any opinion about quiet moves. If nothing can be taken and there is no safe
      check, every move that does not lose material scores zero. In our tests the quick formula ended in a
      tie in {data heldout.Quick.ties} of positions. Think of it as a sieve. It removes the moves that lose
      something and lifts out the forcing ones, and among the rest you play whatever your hand suggests.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Nc3 Nf6 5. d3 d6
      caption: The sieve at work
      candidates: Be3, O-O, Bxf7+
      scores: Quick
      text: |
        The only check, `6. Bxf7+?`, is not safe and gives a bishop for a pawn, so out it goes with
        {Quick(Bxf7+)}. After that the formula [has no preference]{Quick ties Be3 with O-O}, and in such a
        position it hardly needs one. Any sound move will do, and the seconds saved are worth more than the
        difference.
  - text: |
      ## A routine for time trouble

      1. Look at your opponent's last move. What does it attack, and what has it stopped defending?
      2. Count the exchange on each of his pieces that you attack. If one is loose, that is your first candidate.
      3. Look for a safe check. If there is one, that is your second.
      4. Failing both, take the first healthy move that occurs to you.
      5. Whichever you have chosen, count what it leaves loose before you let go of the piece.

      The last step is the one that gets skipped when the flag is hanging, and it is the only one that must
      not be. A dull move that keeps your pieces costs a fraction of a pawn. A bright one that drops a rook
      costs the game.

      ## Use it first, even with time in hand

      The quick formula is also the best way to begin the full sum. Development and the king walk are worth
      only a few points each, and a piece seldom gains more than a handful of squares. So if one candidate
      leads by two pawns' worth after three terms, stop there. In the positions that follow the lead is
      usually smaller, but the first three terms have found the move, and the rest is confirmation.
  - positions:
      - carlsen-jakovenko-2009
      - colle-bogoljubov-1928
      - schlechter-duras-1911
      - lasker-steinitz-1894
      - vidmar-alekhine-1930
      - kamsky-karpov-1993-move-13
      - mikenas-bogoljubov-1930
      - spielmann-colle-1928
  - exercises:
      - ex-nimzowitsch-alekhine-1926
      - ex-bird-mason-1876
      - ex-pillsbury-lasker-1896
      - ex-carlsen-anand-2010
