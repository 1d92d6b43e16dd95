title: An airy king
fen: 5r2/pp2k3/3q1p2/3Qb3/2B5/1P5R/P6P/7K w - - 2 43
game:
  white: Nimzowitsch, Aron
  black: Alekhine, Alexander
  event: Semmering
  year: 1926
played: Qxb7+
continued: 43...  Kd8 44. Rd3 Bd4 45. Qe4 Re8 46. Rxd4 1-0
themes: check, capture
stars: 2
task: The queens face each other.
solution: 43. Qxb7+ Kd8 44. Rd3
text: |
  A pawn goes with check, and then the rook pins the queen to the king: [White wins
  her]{Qxb7+ wins the queen} for a rook. The exchange `43. Qxd6+? Kxd6` would lead to [a level
  ending]{Qxd6+ keeps the game level} with opposite-coloured bishops.
editions:
  v3:
    ask: scores, choice
    candidates: Qxb7+, Qxd6+, Qf3
