title: First stop the pawn
fen: 6k1/1P1bnpp1/p6p/2N5/3n4/1B5P/5PPK/8 b - - 0 34
game:
  white: Carlsen, Magnus
  black: Anand, Viswanathan
  event: Bilbao
  year: 2010
played: Nec6
themes: promotion, defence
text: |
  The exchange `Nxb3` overlooks a new queen, while `Nec6` covers the queening square.
