title: The check before the capture
fen: 3r2k1/3r1p2/5P2/1p2PR2/2pn2pK/4B3/8/3R4 w - - 0 42
game:
  white: Lobron, Eric
  black: Lautier, Joël
  event: Dortmund
  year: 1995
played: Rg5+
themes: check
text: |
  The capture `Bxd4` can wait, since `Rg5+` drives the king towards a mating net.
