title: Develop with check
fen: r1b2rk1/p4ppp/1P3b2/3B4/8/4PN2/P3KPPP/2R4R b - - 0 17
game:
  white: Kramnik, Vladimir
  black: Mamedyarov, Shakhriyar
  event: Dortmund
  year: 2010
played: Ba6+
themes: check, development, in-between move
text: |
  The rook is attacked, and `Ba6+` gains the time to deal with it.
