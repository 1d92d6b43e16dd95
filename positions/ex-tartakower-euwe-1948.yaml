fen: r3n2r/1p1q4/1Qp2pk1/4p3/P1B1PB2/2P3Kb/1P3P1N/R3R3 b - - 2 26
game:
  white: Tartakower, Savielly
  black: Euwe, Max
  event: Venice
  year: 1948
played: exf4+
continued: |
  27. Kxf4 Rh4+ 28. Ke3 Bg2 29. Nf3 Rxe4+ 30. Kxe4 Nd6+ 31. Kd3 Qf5+ 32. Kd4 Qf4+ 33. Kd3 Qxc4+ 34. Kc2
  Bxf3 35. b3 Be4+ 36. Kb2 Qd3 37. Rg1+ Kf7 38. Rac1 Qd2+ 39. Ka3 Nc4+ 40. bxc4 Rxa4+ 41. Kxa4 Qa2+
  42. Kb4 Qb2+ 0-1
ask: loose, quadrant
stars: 1
text: |
  [A pawn attacks the bishop on f4]{the pawn on e5 attacks f4}. It stands in White's half, on the kingside,
  and with Black to move that is Q4.
