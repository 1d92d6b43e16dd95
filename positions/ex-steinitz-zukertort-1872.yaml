title: More than a pawn on offer
fen: 8/pq2r2k/2R3n1/1p1Q4/3P4/1P3pP1/P7/5K2 w - - 0 37
game:
  white: Steinitz, Wilhelm
  black: Zukertort, Johannes
  event: London
  year: 1872
played: Qh5+
continued: |
  37...  Kg8 38. Rxg6+ Rg7 39. Rh6 Kf8 40. Rh8+ Ke7 41. Qe5+ Kf7 42. Qe8+ Kf6 43. Rh6+ Kf5 44. Qe5+ Kg4
  45. Qf4# 1-0
themes: fork, check
stars: 3
task: Look past the pawn.
solution: 37. Qh5+ Kg8 38. Rxg6+
text: |
  The check attacks g6 a second time and [wins the knight]{Qh5+ wins a piece}. A one-square count
  rejects it for [leaving the rook loose]{V.M(Qh5+) = -5}, but Black never has time to take. The
  safe-looking `37. Qxf3?` [loses the queen]{Qxf3 loses the queen} to the pin `37... Rf7`.
