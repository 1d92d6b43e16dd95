title: A pawn answers the check
fen: 3r4/p4p1k/4pp1p/q7/6R1/6P1/2Q1PP1P/6K1 b - - 2 29
game:
  white: Aronian, Levon
  black: Carlsen, Magnus
  event: Bilbao
  year: 2008
played: f5
themes: king walk, defence
text: |
  With `f5` Black shuts out the queen and attacks a rook, without stirring his king.
