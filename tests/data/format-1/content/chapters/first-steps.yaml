title: First steps
body:
  - text: |
      Write in Markdown. Moves go in backticks, like `1. e4 e5 2. Nf3`, and each is played on a
      board when the book is built. Anything in braces is computed: in the formula below, a check
      is worth {S.alpha} pawns.
  - equation: S
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6 3. Bc4
      arrows: c4f7
      marks: red f7
      caption: The bishop eyes f7
      text: |
        Only the king guards f7. After `3... Nf6` the knight sortie `4. Ng5` attacks it a second time.
  - position: queens-gambit-check
  - exercises: back-rank
