title: A king dragged across the board
fen: rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ - 6 11
game:
  white: Lasker, Edward
  black: Thomas, George
  event: London
  year: 1912
played: Qxh7+
themes: mate, sacrifice, discovered attack
text: |
  The safe check `Nxf6+` achieves little, while `Qxh7+` starts a king hunt that ends in mate.
