title: A knight near the king
fen: 5r1k/1p4pp/pNp5/2Pp4/3Q1n2/8/PP1B1PpP/6K1 b - - 1 31
game:
  white: Vygodchikov, Konstantin
  black: Alekhine, Alexander
  year: 1909
played: Ne2+
themes: check, fork
text: |
  The check `Ne2+` forks king and queen.
