title: Knights
moves: |
  1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6
    {Black attacks the pawn.}
tags:
  Event: Knights
imported: 04b36f0437-549ba2f25b
