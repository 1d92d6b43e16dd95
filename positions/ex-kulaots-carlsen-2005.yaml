title: Tension in the centre
fen: q1r3k1/1b2bpp1/pp3n1p/3n4/P3p3/1NPRBP2/2P3PP/3RQB1K w - - 0 22
game:
  white: Kulaots, Kaido
  black: Carlsen, Magnus
  event: Gausdal
  year: 2005
played: fxe4
themes: capture, exchange
text: |
  The capture `fxe4` removes the pawn that attacks the rook, and attacks a knight in turn.
