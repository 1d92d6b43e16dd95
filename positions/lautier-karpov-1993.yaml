title: Trade off the intruder
fen: r1bqr1k1/ppp2ppp/3p1n2/3Nn3/1bP4N/6P1/PPQ1PPBP/R1B2RK1 b - - 2 11
game:
  white: Lautier, Joël
  black: Karpov, Anatoly
  event: Dortmund
  year: 1993
played: Nxd5
themes: capture, exchange
text: |
  The white knight attacks a bishop, and `Nxd5` removes it before anything has to retreat.
