title: Week one
subtitle: Write down the best move
body:
  - exercises: [week-1, week-2, week-3, week-4, week-5, week-6]
