title: Count the attackers
fen: r2qk2r/pp1b1n1p/3b2p1/2nPp3/1B2P3/Q2B4/P3N1PP/2R2R1K w kq - 0 22
game:
  white: Anderssen, Adolf
  black: Staunton, Howard
  event: London
  year: 1851
played: Bxc5
themes: material, capture
task: White is a piece down. Put that right.
solution: 22. Bxc5 Qb6 23. Bxd6 Qxd6
text: |
  Bishop, rook and the queen behind the bishop all bear on c5, against one defender, so
  {22. Bxc5 wins a piece}. Begin with the cheapest attacker: `22. Rxc5` puts a rook where a bishop can
  take it, and [loses]{Rxc5 leaves White lost} to `22... a5`.
