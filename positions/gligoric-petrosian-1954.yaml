title: Mate is worth more than a knight
fen: 1n3Q2/7q/p1P5/1n1P2kp/8/3N4/4r1PP/6K1 w - - 0 36
game:
  white: Gligorić, Svetozar
  black: Petrosian, Tigran
  event: Belgrade
  year: 1954
played: h4+
themes: mate, check
text: |
  White can take a knight with `Qxb8`, but the little `h4+` ends the game.
