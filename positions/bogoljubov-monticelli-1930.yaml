title: Two pieces are enough
fen: 2k5/2p5/1pq5/p1p1n3/P1P4B/1R4Pp/2Q1R3/5K2 b - - 0 38
game:
  white: Bogoljubov, Efim
  black: Monticelli, Mario
  event: San Remo
  year: 1930
played: Qh1+
themes: mate, check
text: |
  Black is far behind in material, but `Qh1+` drives the king to where the knight can mate him.
