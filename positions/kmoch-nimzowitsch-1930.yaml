title: A check clears the road
fen: 8/2R5/3P2k1/8/4P1p1/4Kp2/7r/8 b - - 1 59
game:
  white: Kmoch, Hans
  black: Nimzowitsch, Aron
  event: San Remo
  year: 1930
played: Re2+
themes: check, promotion
text: |
  With `Re2+` Black pushes the king away from his passed pawn.
