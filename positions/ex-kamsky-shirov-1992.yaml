title: Closing in
fen: 4rkrQ/ppq5/4b1P1/3pP3/3n3R/2P5/P4PP1/4RK2 w - - 2 28
game:
  white: Kamsky, Gata
  black: Shirov, Alexei
  event: Dortmund
  year: 1992
played: Qf6+
themes: check
text: |
  The queen comes closer with `Qf6+`, and Black must give up material.
