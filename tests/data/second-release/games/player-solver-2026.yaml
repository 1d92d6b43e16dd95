game:
  white: Player, Anna
  black: Solver, Ben
  event: Club Cup
  year: 2026
  result: 1-0
moves: |
  1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6?? 4. Qxf7#
tags:
  Round: 1
imported: f188e13b8b-849615c83b
