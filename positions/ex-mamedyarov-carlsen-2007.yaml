title: A knight far from home
fen: r3r1k1/1N4bp/4pnp1/3qn3/P7/7N/1P2QBPP/R4RK1 w - - 1 20
game:
  white: Mamedyarov, Shakhriyar
  black: Carlsen, Magnus
  event: Moscow (blitz)
  year: 2007
played: Nc5
themes: activity, centralisation
task: What does White's position need most?
solution: 20. Nc5
text: |
  The knight was attacked and out of play. On c5 it is protected by the bishop, presses on e6 and covers
  e4, and [White is better]{Nc5 leaves White better}. Defending it where it stands by `20. Qb5` allows
  `20... Ne4`, with [equal chances]{Qb5 keeps the game level}.
