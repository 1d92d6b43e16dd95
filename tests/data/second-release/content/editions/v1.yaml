formulas: C
chapters:
  - club-cup-2026
  - italian
  - notes
