title: Two knights in danger
fen: r1b2rk1/ppp1q1bp/3p2p1/3Ppp2/1nP1Pn1P/1QN1BBP1/PP3P1N/R3K2R b KQ - 2 14
game:
  white: Kavalek, Lubomir
  black: Kasparov, Garry
  event: Bugojno
  year: 1982
played: Nfd3+
continued: |
  15. Ke2 f4 16. Bd2 fxg3 17. fxg3 Rxf3 18. Nxf3 Bg4 19. Raf1 Rf8 20. Nd1 Qf7 21. Be3 Bxf3+ 22. Kd2 Qd7 23.
  Rhg1 Qh3 24. a3 Bxe4 25. Rxf8+ Bxf8 26. axb4 Qh2+ 27. Kc3 Nc1 0-1
themes: check, defence
task: |
  Kasparov has left one knight attacked by a pawn, and now the queen attacks the other. Is he losing a piece?
candidates: Nfd3+, Na6, Nbd3+
text: |
  Saving one knight by `14... Na6?` leaves the other to `15. gxf4`, and Black must hope that his attack is
  worth it. When two pieces are loose, a forcing move may save both, so put the checks on the list.

  There are two on d3. After `14... Nbd3+?` the king steps aside and the knight on f4 is still attacked.
  Kasparov played **`14... Nfd3+!`**, after which each knight guards the other. They look precarious, but {the
  game continued 15. Ke2 f4 16. Bd2 fxg3 17. fxg3 Rxf3}, and White found no time to drive off the knight on b4
  until move 24. The other stayed on d3 until move 27, when its jump to c1 ended the game.
