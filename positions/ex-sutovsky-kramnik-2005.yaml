title: Kicked by a pawn
fen: r3kn1r/pppq2b1/3p2np/3P1p2/2P1pP2/2N1BN2/PP4PP/R2QR1K1 w kq - 0 17
game:
  white: Sutovsky, Emil
  black: Kramnik, Vladimir
  event: Dortmund
  year: 2005
played: Nd4
themes: activity, centralisation
text: |
  The knight finds the best square on the board with `Nd4`.
