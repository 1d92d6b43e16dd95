title: The right knight
fen: r1b1kb1r/1pp2ppp/p1p5/4N3/3qN3/8/PPPP1PPP/R1BQ1RK1 b kq - 2 8
game:
  white: Znosko-Borovsky, Eugene
  black: Rubinstein, Akiba
  event: Ostend
  year: 1907
played: Qxe5
themes: material, capture
text: |
  The queen can take either knight, and after `Qxe5` the open file is much less of a danger.
