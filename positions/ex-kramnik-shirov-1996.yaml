title: Kramnik in check
fen: rn2k2r/pp3ppp/2p1p3/4N3/Pbp1q3/8/1P1B2PP/R2QKB1R w KQkq - 0 12
game:
  white: Kramnik, Vladimir
  black: Shirov, Alexei
  event: Dortmund
  year: 1996
played: Qe2
themes: king walk, defence
text: |
  The block `Qe2` is the one that keeps every piece defended.
