title: Scan, score and check
kind: front
body:
  - text: |
      The first edition of this book taught one sum of six terms. It was easy to learn, and it had two
      weaknesses that its readers would soon have found for themselves. It did not say which moves to try,
      and it looked only one exchange ahead, so that a simple fork could make a fool of it. The second
      version of the method answers with three steps.

      1. **Scan** the board for eight kinds of move. Those are your candidates.
      2. **Score** each candidate with eleven terms, and put them in order.
      3. **Check** the winner against your opponent's forcing replies. If it fails, try the next.
  - tip:
      title: This edition is a reconstruction
      text: |
        The paper that defined the second version was not available to us. The papers on the first and third
        versions describe its three steps, name a few of its terms and report how well it played. From that
        outline we rebuilt it, choosing the patterns, terms and weights on our own training positions. They
        are this project's reconstruction, and not the published weights.
  - text: |
      Here is the score. Do not try to take it in at once: the terms fall into three families, and each
      family has a chapter.
  - equation: V2
  - terms: V2
  - text: |
      The first family is about material: *R*, *M* and *E*. The second is about the initiative, or who is
      forcing whom: *O*, *T* and *X*. The remaining five describe where your pieces stand. The unit is the
      point, and a pawn won cleanly earns {V2.R} points under one term and {V2.M} more under another.

      You will notice that most totals in this book are below zero. That is only because your opponent
      nearly always has a fair number of replies, and one term charges you for them. The sign means nothing.
      All that matters is which move stands highest, and by how much.

      This version of the method [loses least]{data heldout.V2.mean_loss < data heldout.V.mean_loss} in our tests,
      and is by a long way the most laborious. Nobody will do
      all of it for every move of a game. Use it in full when you analyse, or at the two or three moments in
      a long game that deserve ten minutes. The rest of the time, let its three steps set the order of your
      thoughts, and count only the terms on which your candidates differ.
