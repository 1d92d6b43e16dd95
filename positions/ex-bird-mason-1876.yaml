title: Bird's knights
fen: 4r3/p5kn/5R1p/3p4/4qNN1/6R1/5P1K/8 w - - 9 45
game:
  white: Bird, Henry
  black: Mason, James
  event: New York
  year: 1876
played: Nh5+
themes: check
text: |
  The check `Nh5+` brings the knight closer and supports the rook.
