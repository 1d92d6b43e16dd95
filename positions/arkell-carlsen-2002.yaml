title: Take the attacker
fen: 3q1rk1/5p2/p4bpp/Pprp1b2/3N4/2NQP2P/2B2PP1/R4RK1 w - - 2 20
game:
  white: Arkell, Keith
  black: Carlsen, Magnus
  event: Gausdal
  year: 2002
played: Nxf5
themes: capture, exchange
text: |
  White's queen is attacked, and `Nxf5` removes the bishop that troubles her.
