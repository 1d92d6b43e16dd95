title: The rook that could not be taken
fen: r1r1k3/pp1qn2p/5pp1/3p2N1/6Q1/8/PP3PPP/2R1R1K1 w - - 2 22
game:
  white: Steinitz, Wilhelm
  black: Von Bardeleben, Curt
  event: Hastings
  year: 1895
played: Rxe7+
themes: sacrifice, check
text: |
  Steinitz played `Rxe7+` with his own back rank bare and his queen under attack.
