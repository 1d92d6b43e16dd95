title: Let the knight go
fen: 6k1/7p/3B2n1/3P4/4P3/pp6/N4KPP/8 w - - 0 44
game:
  white: Van Wely, Loek
  black: Sutovsky, Emil
  event: Dortmund
  year: 2005
played: Bxa3
themes: promotion, defence
text: |
  Saving the knight with `Nc3` lets the pawns run, and `Bxa3` stops them just in time.
