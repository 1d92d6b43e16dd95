title: An unwelcome visitor
fen: 2r3k1/pbr1q2p/1p2p1p1/3p1P2/3Pn3/1P1BR3/PB1Q2PP/5RK1 w - - 1 24
game:
  white: Zukertort, Johannes
  black: Blackburne, Joseph
  event: London
  year: 1883
played: Bxe4
continued: |
  24...  dxe4 25. fxg6 Rc2 26. gxh7+ Kh8 27. d5+ e5 28. Qb4 R8c5 29. Rf8+ Kxh7 30. Qxe4+ Kg7 31. Bxe5+
  Kxf8 32. Bg7+ Kg8 33. Qxe7 1-0
themes: capture, exchange
stars: 2
solution: 24. Bxe4 dxe4 25. fxg6
text: |
  Taking the knight keeps the initiative. If Black forks queen and bishop with `25... Rc2`, then
  `26. gxh7+ Kh8 27. d5+` opens the long diagonal, and [White is well ahead]{Bxe4 leaves White better}.
  The retreat `24. Qe1? exf5` just [sheds a pawn]{Qe1 loses a pawn}.
editions:
  v1:
    task: The queen is attacked. What is best?
  v2:
    task: The queen is attacked. What is best?
  v3:
    ask: quadrant, scores, choice
    candidates: Bxe4, Qe1, Rxe4
