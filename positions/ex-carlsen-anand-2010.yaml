title: Trouble on the back rank
fen: 6k1/1p1b1pp1/p2b1nnp/P2P4/8/1BP3NP/2N2PPK/R1B2r2 w - - 5 25
game:
  white: Carlsen, Magnus
  black: Anand, Viswanathan
  event: Bilbao
  year: 2010
played: Be3
themes: development, defence
task: Deal with the intruder.
solution: 25. Be3 Rxa1 26. Nxa1
text: |
  The knight on g3 is pinned and cannot take on f1. Developing the bishop guards f2 and uncovers White's
  rook against Black's, which [keeps the balance]{Be3 keeps the game level}. `25. Bd2` does only the
  second of these jobs, and `25... Rxf2` [wins]{Bd2 leaves White lost}.
