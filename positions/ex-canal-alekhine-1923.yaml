title: A rook short of squares
fen: 4r1k1/1p1b2p1/1p1p1rq1/2pPp1p1/7R/P1P2P1P/1P1Q2PN/5R1K w - - 0 31
game:
  white: Canal, Esteban
  black: Alekhine, Alexander
  event: Turin
  year: 1923
played: Re4
themes: activity, centralisation
text: |
  The attacked rook takes a safe post in the centre with `Re4`.
