title: Chigorin's short cut
fen: rk2r3/ppp1np1p/4B3/2N5/3Q2bq/3P4/PPP5/5RK1 w - - 8 26
game:
  white: Chigorin, Mikhail
  black: Davidov, A.
  event: St Petersburg
  year: 1874
played: Na6+
continued: 26...  bxa6 27. Qb4# 1-0
themes: mate, sacrifice
stars: 2
task: A bishop hangs. Is there better?
solution: 26. Na6+ bxa6 27. Qb4#
text: |
  [It is mate in two]{Na6+ mates in two}. The pawn must capture, and the queen comes to the file that it
  has opened, with the bishop guarding c8. [Counting prefers]{V picks Bxg4} `26. Bxg4?`, which takes a
  piece and [throws away the win]{Bxg4 leaves White worse}.
