title: Two rooks, one knight
fen: 5k2/1p3pb1/4p3/pP1rP3/4RP2/P5P1/2r1N3/R6K b - - 0 37
game:
  white: Alekhine, Alexander
  black: Mikėnas, Vladas
  event: Kemeri
  year: 1937
played: Rdd2
themes: poisoned capture, fork
text: |
  The pawn is undefended, but `Rxb5` puts both black rooks within reach of a knight fork.
