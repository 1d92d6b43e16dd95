title: Trouble on the back rank
fen: 6k1/1p1b1pp1/p2b1nnp/P2P4/8/1BP3NP/2N2PPK/R1B2r2 w - - 5 25
game:
  white: Carlsen, Magnus
  black: Anand, Viswanathan
  event: Bilbao
  year: 2010
played: Be3
themes: development, defence
text: |
  The bishop comes out with `Be3`, and the rooks face each other.
