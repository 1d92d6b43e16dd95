title: Checked on the diagonal
fen: rn2k2r/ppp2ppp/8/3pP3/4P1bq/2P5/P1P1K1PP/R1BQ1BNR w kq - 1 9
game:
  white: Steinitz, Wilhelm
  black: Blackburne, Joseph
  event: London
  year: 1876
played: Nf3
themes: development, king walk
text: |
  The block `Nf3` develops a knight and keeps the queen safe.
