title: Trade or take?
fen: 8/5p1p/p1nk4/1p1p4/1NpP1P2/2P2P2/6PP/4K3 w - - 2 32
game:
  white: Bogoljubov, Efim
  black: Spielmann, Rudolf
  event: Dortmund
  year: 1928
played: Nxa6
themes: material, capture
text: |
  The knight takes a free pawn with `Nxa6`.
