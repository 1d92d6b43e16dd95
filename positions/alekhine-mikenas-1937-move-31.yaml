title: Eight squares or three
fen: 3r2k1/1p2ppb1/8/pP1nP3/2r3p1/P4NP1/1B2RP2/R6K w - - 0 31
game:
  white: Alekhine, Alexander
  black: Mikėnas, Vladas
  event: Kemeri
  year: 1937
played: Nd4
themes: activity, centralisation
text: |
  Alekhine's knight has a choice between the centre with `Nd4` and the corner of the kingside.
