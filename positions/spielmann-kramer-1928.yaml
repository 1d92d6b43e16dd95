title: The bishop that would not come back
fen: 2kr1b1r/pppq2pp/5p2/3Pp3/8/3PBQ2/PPP3PP/R4RK1 w - - 0 14
game:
  white: Spielmann, Rudolf
  black: Krämer, Adolf
  event: Dortmund
  year: 1928
played: c4
themes: activity, trapped piece
text: |
  The grab `Bxa7` buries the bishop, while `c4` holds the centre together.
