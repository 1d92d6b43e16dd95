title: A defender in name only
fen: r1b1kb1r/1p1n1ppp/p2ppn2/6BB/2qNP3/2N5/PPP2PPP/R2Q1RK1 w kq - 2 10
game:
  white: Keres, Paul
  black: Kotov, Alexander
  event: Budapest
  year: 1950
played: Nxe6
themes: pin, sacrifice
text: |
  The pawn on f7 is pinned, so `Nxe6` strikes at a square that only looks well guarded.
