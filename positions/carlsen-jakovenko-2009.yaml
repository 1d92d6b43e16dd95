title: Take first, check later
fen: 8/2p2p2/p1N1k3/7p/1Pb2KP1/P7/8/8 w - - 0 41
game:
  white: Carlsen, Magnus
  black: Jakovenko, Dmitry
  event: Dortmund
  year: 2009
played: gxh5
themes: capture, promotion
text: |
  White has a safe check in `Nd4+`, but `gxh5` makes a passed pawn.
