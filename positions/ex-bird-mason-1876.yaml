title: Bird's knights
fen: 4r3/p5kn/5R1p/3p4/4qNN1/6R1/5P1K/8 w - - 9 45
game:
  white: Bird, Henry
  black: Mason, James
  event: New York
  year: 1876
played: Nh5+
continued: 45...  Kh8 46. Rxh6 Qc2 47. Nhf6 Re7 48. Kg2 d4 49. Ne5 Qc8 50. Ng6+ 1-0
themes: check
stars: 3
solution: 45. Nh5+ Kh8 46. Rxh6
text: |
  The knight leaves the queen's line of fire with check and drives the king away from h6. Now a knight
  is coming to f6, and [White's attack wins]{Nh5+ leaves White winning}. In the other order,
  `45. Rxh6? Qxf4` [loses]{Rxh6 leaves White lost}.
editions:
  v1:
    task: The rook on f6 is attacked. Must it move?
  v2:
    task: The rook on f6 is attacked. Must it move?
  v3:
    ask: quadrant, scores, choice
    candidates: Nh5+, Rxh6, Rg6+
