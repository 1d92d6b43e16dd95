fen: r1br2k1/pp2nppp/1qn5/4p3/3N4/2N1P3/PPB2PPP/1R1Q1RK1 w - - 0 14
game:
  event: Rated 1713 against 1700, Lichess
  year: 2026
played: Qd3
continued: |
  14...  exd4 15. Qxh7+ Kf8 16. Qh8+ Ng8 17. exd4 Be6 18. d5 Bxd5 19. Nxd5 Rxd5 20. Bb3 Rdd8 21. Qh5 Nh6
  22. Rfe1 Qa5 23. Re3 Qxh5 24. Rf3 Rd7 25. Re1 Rad8 26. h3 Nd4 0-1
ask: loose, scores
stars: 2
candidates: Nxc6, Na4, Qd3
text: |
  {The pawn on e5 attacks the knight on d4}. `14. Nxc6` is best, although it ends outside the top two
  quadrants: always score every way of saving a loose piece. It is [charged for opening the
  d-file]{S.M(Nxc6) = -1}, but `14... Rxd1? 15. Nxe7+ Kf8 16. Rfxd1 Kxe7 17. Nd5+` would win the queen back.
  White aimed at h7 instead, and {the game went 14. Qd3? exd4}.
