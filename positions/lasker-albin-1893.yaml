title: A check from the side
fen: r2qkbnr/ppp2ppp/8/4n3/2Pp1P2/P6P/1P2PP2/RNBQKB1R b KQkq - 0 8
game:
  white: Lasker, Emanuel
  black: Albin, Adolf
  event: New York
  year: 1893
played: Nc6
themes: poisoned capture, fork
text: |
  The attacked knight can grab a pawn with `Nxc4`, only to fall to a queen check.
