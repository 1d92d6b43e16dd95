title: Closing in
fen: 4rkrQ/ppq5/4b1P1/3pP3/3n3R/2P5/P4PP1/4RK2 w - - 2 28
game:
  white: Kamsky, Gata
  black: Shirov, Alexei
  event: Dortmund
  year: 1992
played: Qf6+
continued: 28...  Bf7 29. Qxf7+ Qxf7 30. gxf7 1-0
themes: check
stars: 3
solution: 28. Qf6+ Bf7 29. gxf7 Qxf7 30. Qd6+
text: |
  The queen leaves the attacked corner with check, and after `30... Re7 31. cxd4` both pieces are back
  and [White is winning]{Qf6+ leaves White winning}. `28. Qh6+?` allows the block `28... Qg7`, while
  `28. cxd4? Rxh8` forgets that a pinned rook can take the piece that pins it.
editions:
  v1:
    task: White is two pieces down. Continue the attack.
  v2:
    task: White is two pieces down. Continue the attack.
  v3:
    ask: quadrant, scores, choice
    candidates: Qf6+, Qh6+, cxd4
