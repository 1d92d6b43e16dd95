title: Trouble on the back rank
fen: 6k1/1p1b1pp1/p2b1nnp/P2P4/8/1BP3NP/2N2PPK/R1B2r2 w - - 5 25
game:
  white: Carlsen, Magnus
  black: Anand, Viswanathan
  event: Bilbao
  year: 2010
played: Be3
continued: |
  25...  Rxa1 26. Nxa1 Be5 27. Bd4 Bxd4 28. cxd4 Ne7 29. Nc2 Nfxd5 30. Ne4 b6 31. Ne3 Nxe3 32. axb6 N3f5
  33. Nc5 Nxd4 34. b7 Nec6 35. Ba4 Be8 36. Nxa6 Kf8 37. Kg3 Ke7 38. Kf4 Ne6+ 39. Ke3 Ned8 40. Bxc6 Nxc6
  41. h4 Kd6 42. g4 Bd7 43. g5 hxg5 44. hxg5 g6 45. f4 Be6 0-1
themes: development, defence
stars: 2
task: Deal with the intruder.
solution: 25. Be3 Rxa1 26. Nxa1
text: |
  The knight on g3 is pinned and cannot take on f1. Developing the bishop guards f2 and uncovers White's
  rook against Black's, which [keeps the balance]{Be3 keeps the game level}. `25. Bd2?` does only the
  second of these jobs, and `25... Rxf2` [wins]{Bd2 leaves White lost}.
