title: Block the skewer
fen: r1b2rk1/ppp2ppp/3q1n2/4n3/1BB5/P3PP2/1PQ3PP/R3K1NR b KQ - 3 14
game:
  white: Vidmar, Milan
  black: Alekhine, Alexander
  event: San Remo
  year: 1930
played: c5
themes: material, defence
text: |
  The bishop attacks the queen with a rook behind her, and `c5` shuts the diagonal.
