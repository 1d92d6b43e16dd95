title: A door into White's camp
fen: 8/5p2/3r3p/p3pB1P/PpP2kP1/1P2b3/2K5/4R3 b - - 5 44
game:
  white: Adams, Michael
  black: Van Wely, Loek
  event: Dortmund
  year: 2005
played: Rd2+
themes: check
text: |
  With `Rd2+` the rook reaches the second rank and pushes the king back.
