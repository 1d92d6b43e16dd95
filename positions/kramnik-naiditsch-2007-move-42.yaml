title: Look after the extra pawn
fen: 1r3k2/R4ppp/8/1P6/8/6P1/5P1P/5K2 w - - 1 42
game:
  white: Kramnik, Vladimir
  black: Naiditsch, Arkadij
  event: Dortmund
  year: 2007
played: Ra5
themes: material, defence
text: |
  The passed pawn is White's whole advantage, and `Ra5` keeps it.
