title: Loose rook, long diagonal
fen: 7k/5q1p/3p4/2p5/2P2P2/r6P/5QBK/8 w - - 0 42
game:
  white: Carlsen, Magnus
  black: Nakamura, Hikaru
  event: Online (blitz)
  year: 2016
played: Qb2+
themes: check, fork
text: |
  One step to the side, `Qb2+`, attacks the king in one corner and the rook near another.
