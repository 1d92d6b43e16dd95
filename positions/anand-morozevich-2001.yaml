title: A pawn that only looks defended
fen: 2r3k1/2r2pp1/p3p3/1p2P3/2nPp3/7R/PP2NP1P/1K1R4 b - - 3 28
game:
  white: Anand, Viswanathan
  black: Morozevich, Alexander
  event: Dortmund
  year: 2001
played: Nxb2
themes: fork, sacrifice
text: |
  The king guards b2, yet `Nxb2` works because a rook is ready to fork on the second rank.
