title: Knight first, or bishop?
fen: r1b1k2r/pp1n1ppp/8/q1PQ2B1/1b2n3/2N1PN2/PP3PPP/2R1KB1R b Kkq - 0 10
game:
  white: Kramnik, Vladimir
  black: Mamedyarov, Shakhriyar
  event: Dortmund
  year: 2010
played: Nxc3
themes: capture, pin
text: |
  Two pieces can take on c3, and `Nxc3` starts with the one that is under attack.
