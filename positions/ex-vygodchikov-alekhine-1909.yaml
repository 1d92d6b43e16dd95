title: A knight near the king
fen: 5r1k/1p4pp/pNp5/2Pp4/3Q1n2/8/PP1B1PpP/6K1 b - - 1 31
game:
  white: Vygodchikov, Konstantin
  black: Alekhine, Alexander
  year: 1909
played: Ne2+
continued: 32. Kxg2 Nxd4 0-1
themes: check, fork
stars: 2
task: Black is far behind. Turn the tables.
solution: 31... Ne2+ 32. Kxg2 Nxd4
text: |
  The knight has two checks, and this one [wins the queen]{Ne2+ wins the queen}. The other,
  `31... Nh3+? 32. Kxg2`, only gives away the pawn.
editions:
  v3:
    ask: scores, choice
    candidates: Ne2+, Nh3+, Ng6
    text: |
      All three moves let the king take on g2. The two checks are only a ring apart in score, but a queen
      apart on the board: `31... Ne2+` [forks king and queen]{Ne2+ wins the queen}, and after `31... Nh3+??
      32. Kxg2` [Black is lost]{Nh3+ leaves Black lost}. When two checks score nearly alike, look at what else
      each attacks.
