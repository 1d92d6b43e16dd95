title: Enough pawns for now
fen: r1b1k1nr/pppp1ppp/2n3q1/b3P3/2B5/1QPp1N2/P4PPP/RNB1R1K1 b kq - 2 10
game:
  white: Anderssen, Adolf
  black: Dufresne, Jean
  event: Berlin
  year: 1852
played: Nge7
themes: development, defence
text: |
  Black has eaten well in the Evans Gambit, and `Nge7` gets on with reaching safety.
