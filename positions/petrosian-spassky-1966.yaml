title: Three different ideas
fen: r1bq1rk1/6bp/p2p4/nppP1p2/2P1p1n1/1P3PP1/P1QN2BP/R1BN1RK1 w - - 0 16
game:
  white: Petrosian, Tigran
  black: Spassky, Boris
  event: Moscow
  year: 1966
played: Bb2
continued: |
  16... exf3 17. Bxf3 Bxb2 18. Qxb2 Ne5 19. Be2 f4 20. gxf4 Bh3 21. Ne3 Bxf1 22. Rxf1 Ng6 23. Bg4 Nxf4 24.
  Rxf4 Rxf4 25. Be6+ Rf7 26. Ne4 Qh4 27. Nxd6 Qg5+ 28. Kh1 Ra7 29. Bxf7+ Rxf7 30. Qh8+ 1-0
themes: defence, development
task: |
  Spassky has pushed his e-pawn, uncovering an attack on the rook and leaving his own knight to be taken. Find
  three different ideas for White.
candidates: Bb2, Rb1, fxg4
text: |
  The first is to take what is offered, but `16. fxg4? Bxa1` gives a rook for a knight. The second is to move
  the rook. `16. Rb1` is playable, though it leaves Black the long diagonal.

  The third is to block, which is easily forgotten. It has to be done with the bishop, since the knight on d1
  is needed to stop a fork on e3, a point that the score would miss. Petrosian's **`16. Bb2!`** develops a
  piece and offers to exchange the best defender of Black's king, while the knight on g4 is still attacked.
  After **`16... exf3 17. Bxf3 Bxb2 18. Qxb2`** the diagonal now belonged to the white queen. She
  used it once more, on move 30, when she gave herself up on h8 and Spassky resigned.
