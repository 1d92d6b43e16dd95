title: The Evergreen finish
fen: 1r2k1r1/pbppnp1p/1b3P2/8/Q7/B1PB1q2/P4PPP/3R2K1 w - - 0 21
game:
  white: Anderssen, Adolf
  black: Dufresne, Jean
  event: Berlin
  year: 1852
played: Qxd7+
themes: mate, sacrifice, discovered attack
text: |
  White faces mate himself, and `Qxd7+` gets there first by dragging the king into a double check.
