game:
  white: Reader, Cleo
  black: Player, A.
  event: Club Cup
  year: 2026
  result: 1/2-1/2
moves: |
  1. d4 d5
tags:
  Round: 3
imported: d86ea538fb-29adf39054
