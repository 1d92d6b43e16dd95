title: A pawn, and a threat with it
fen: r2q1rk1/ppp1b1pp/1nn1pp2/4Pb2/2PP3N/2N1B3/PP2B1PP/R2Q1RK1 b - - 1 12
game:
  white: Spielmann, Rudolf
  black: Colle, Edgar
  event: Dortmund
  year: 1928
played: fxe5
themes: material, discovered attack
text: |
  Black's bishop is attacked, but `fxe5` takes a pawn and opens two lines at once.
