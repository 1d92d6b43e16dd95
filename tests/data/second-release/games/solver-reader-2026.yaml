game:
  white: Solver, Ben
  black: Reader, Cleo
  event: Club Cup
  year: 2026
  result: 0-1
moves: |
  1. f3?! e5 2. g4! Qh4#
tags:
  Round: 2
imported: a37944154c-1825e13252
