title: The check that holds the door
fen: 8/6p1/7p/5p2/2k1bP2/2p1P1P1/7P/2KB4 w - - 4 58
game:
  white: Seitz, Jakob
  black: Spielmann, Rudolf
  event: Dortmund
  year: 1928
played: Be2+
themes: check, defence
text: |
  White keeps the black king away from his pawns with `Be2+`.
