title: Into the pawn ending
fen: 8/6k1/pn4p1/2p2pp1/2N5/1P3K1P/P4P2/8 b - - 0 44
game:
  white: Carlsen, Magnus
  black: Lagno, Kateryna
  event: Lausanne
  year: 2004
played: Nxc4
themes: capture, pawn ending
text: |
  The exchange `Nxc4` leaves a pawn ending in which Black's king is the better one.
