title: An airy king
fen: 5r2/pp2k3/3q1p2/3Qb3/2B5/1P5R/P6P/7K w - - 2 43
game:
  white: Nimzowitsch, Aron
  black: Alekhine, Alexander
  event: Semmering
  year: 1926
played: Qxb7+
themes: check, capture
text: |
  The capture `Qxb7+` takes a pawn with check and keeps the attack going.
