title: Trade or take?
fen: 8/5p1p/p1nk4/1p1p4/1NpP1P2/2P2P2/6PP/4K3 w - - 2 32
game:
  white: Bogoljubov, Efim
  black: Spielmann, Rudolf
  event: Dortmund
  year: 1928
played: Nxa6
continued: |
  32...  Ne7 33. Kd2 Nf5 34. g3 Ng7 35. Nb4 Nh5 36. Nc2 f5 37. Ne3 Ke6 38. Kc2 Nf6 39. Kb2 h5 40. Ka3 h4
  41. Kb4 Nh5 42. Nf1 h3 43. Kxb5 Nf6 44. Ne3 Ne8 1-0
themes: material, capture
stars: 2
task: Choose a move for the knight.
solution: 32. Nxa6
text: |
  The pawn is free, and the knight can return by way of c5. It is also the pawn that Black's majority
  needed: after `32. Nxc6? Kxc6 33. Kd2 a5` the queenside advances and [White has no
  advantage]{Nxc6 keeps the game level}.
editions:
  v3:
    ask: scores, choice
    candidates: Nxa6, Nxc6, h4
    task: The knights attack each other.
