title: No place on the edge
fen: 1r2r3/5pkp/p2p1qp1/n1pP4/1pP1P1n1/3N2PP/P1Q2PB1/1R2R1K1 b - - 0 23
game:
  white: Carlsen, Magnus
  black: Nakamura, Hikaru
  event: Online (blitz)
  year: 2016
played: Ne5
themes: activity, centralisation
text: |
  The knight must move, and `Ne5` keeps it in the game where `Nh6` would not.
