title: The pawn that costs a knight
fen: r1bqk2r/ppp2ppp/2p2n2/2b1p3/4P3/3P1N2/PPP2PPP/RNBQK2R w KQkq - 0 6
game:
  white: Carlsen, Magnus
  black: Kramnik, Vladimir
  event: Paris (blitz)
  year: 2016
played: h3
themes: poisoned capture, fork
text: |
  Nothing defends e5, but `Nxe5` runs into a queen move with two threats.
