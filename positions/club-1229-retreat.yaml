title: An early queen
fen: r1bqkb1r/pppp1ppp/5n2/4p3/3nP3/2NP1Q2/PPP2PPP/R1B1KBNR w KQkq - 1 5
game:
  event: Rated 1229 against 1152, Lichess
  year: 2026
  result: 0-1
played: Qe3
continued: |
  5... Nxc2+ 6. Kd2 Nxe3 7. fxe3 Bb4 8. Nf3 Bxc3+ 9. bxc3 d6 10. d4 Nxe4+ 11. Ke1 Nxc3 12. Bd3 Nd5 13. Ke2
  f6 14. Ba3 O-O 15. h4 Bg4 16. h5 Bxf3+ 17. gxf3 h6 18. Rh3 exd4 19. e4 Nf4+ 20. Kd2 Nxh3 21. Rh1 Nf4 22.
  Rh4 Nxd3 23. Kxd3 c5 24. Bc1 Qa5 25. Ke2 Qxa2+ 26. Kd1 Qf2 0-1
themes: defence, fork
task: |
  The knight has jumped to d4 and attacks the queen. Find everything that it attacks, and choose her square.
candidates: Qd1, Qe3, Qg3
text: |
  {The knight on d4 attacks the queen on f3 and the pawn on c2}. Both are loose, and only `5. Qd1` looks after
  both. Nobody likes to put a piece back where it started, and the score charges two steps for it, but the
  pawn counts for more.

  Here it is much more than a pawn, since the knight takes it with check. `5. Qg3? Nxc2+ 6. Kd1 Nxa1` costs a
  rook. White found something worse in **`5. Qe3??`**, and after **`5... Nxc2+ 6. Kd2 Nxe3`** he had lost his
  queen.
