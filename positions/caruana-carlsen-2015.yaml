title: A pawn far advanced
fen: 2r2rk1/p5bp/2p5/4p1Bn/N3P3/P2P4/2P2Pp1/RR4K1 b - - 0 28
game:
  white: Caruana, Fabiano
  black: Carlsen, Magnus
  event: Wijk aan Zee
  year: 2015
played: Nf4
continued: |
  29. Bxf4 exf4 30. Kxg2 f3+ 31. Kf1 Rf4 32. c3 Rd8 33. d4 Bh6 34. Ke1 Rxe4+ 35. Kd1 c5 36. Kc2 cxd4 37. Kd3
  Re2 38. c4 Rxf2 39. Rd1 Re2 0-1
themes: activity, centralisation
task: |
  Black's pawn on g2 is loose, and seems hardly worth saving. Which of his pieces is doing least, and where
  would it like to be?
candidates: Nf4, c5, Rf7
text: |
  It is tempting to write the pawn off and get on with something useful, such as `28... c5` to fix the
  queenside or `28... Rf7` to guard a7. Both leave the pawn to White's king.

  The knight on h5 has no work, and Carlsen played **`28... Nf4!`**. It guards the pawn and threatens a check
  on h3, forking king and bishop. Caruana took knight and pawn: **`29. Bxf4 exf4 30. Kxg2 f3+`**.
  The recapture had opened the long diagonal for Black's bishop, and the new pawn on f3 was as troublesome as
  the old one. White resigned after move 39.
