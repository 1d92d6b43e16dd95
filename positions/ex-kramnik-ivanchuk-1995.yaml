title: Check, and a rook attacked
fen: 2rrb1k1/1pp3p1/p3B2p/2Rnp3/3P4/P3P1P1/1P3P1P/3R2K1 b - - 0 22
game:
  white: Kramnik, Vladimir
  black: Ivanchuk, Vasyl
  event: Dortmund
  year: 1995
played: Bf7
themes: king walk, defence
text: |
  The block `Bf7` challenges the bishop, which a king move would leave in peace.
