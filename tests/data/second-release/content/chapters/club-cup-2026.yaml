title: Club Cup 2026
body:
  - crosstable:
      event: Club Cup
      year: 2026
  - game: player-solver-2026
  - game: solver-reader-2026
  - game: reader-player-2026
