title: Two ways to take a queen
fen: 2r1r1k1/pp3Qpp/6b1/6B1/2P1n1P1/5p1P/P1P2P2/R3RBK1 b - - 0 22
game:
  white: Belavenets, Sergey
  black: Panov, Vasily
  event: Leningrad
  year: 1934
played: Bxf7
themes: king walk, capture
text: |
  Both captures take the queen, but `Bxf7` leaves the king at home and eyes a pawn.
