title: Count the attackers
fen: r2qk2r/pp1b1n1p/3b2p1/2nPp3/1B2P3/Q2B4/P3N1PP/2R2R1K w kq - 0 22
game:
  white: Anderssen, Adolf
  black: Staunton, Howard
  event: London
  year: 1851
played: Bxc5
themes: material, capture
text: |
  White has three attackers against one defender, and `Bxc5` starts with the cheapest.
