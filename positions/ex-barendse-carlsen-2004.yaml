title: A choice of captures
fen: 2r3k1/4ppbp/3p2p1/3P4/3N2P1/1r1nBP2/1P1R1R1P/1K6 b - - 1 24
game:
  white: Barendse, T.
  black: Carlsen, Magnus
  event: Wijk aan Zee
  year: 2004
played: Bxd4
themes: activity, capture
text: |
  The capture `Bxd4` takes the knight that attacks Black's rook.
