title: A knight far from home
fen: r3r1k1/1N4bp/4pnp1/3qn3/P7/7N/1P2QBPP/R4RK1 w - - 1 20
game:
  white: Mamedyarov, Shakhriyar
  black: Carlsen, Magnus
  event: Moscow (blitz)
  year: 2007
played: Nc5
themes: activity, centralisation
text: |
  The attacked knight returns to the game with `Nc5`.
