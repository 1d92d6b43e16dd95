fen: 1rr3k1/p1R1bppp/2np4/4p3/8/2PBB2P/P1P2PP1/5RK1 w - - 1 16
game:
  event: Rated 1032 against 1077, Lichess
  year: 2026
played: Bxa7
continued: |
  16...  Rxc7 17. Bxb8 Rb7 18. Bxh7+ Kxh7 19. Bxd6 Bxd6 20. Rd1 Ba3 21. c4 Bb2 22. c5 Nd4 23. c6 Rc7
  24. Re1 f6 25. a4 Rxc6 26. a5 Ra6 27. Rb1 Bc3 28. Rb5 Rxa5 0-1
ask: loose, scores, choice
stars: 1
candidates: Rxc8+, Rd7, Bxa7
text: |
  {The rook on c8 attacks the rook on c7}, [which has no defender]{the rook on c7 is undefended}. Exchanging
  it and moving it are both sound. White also has [two against one on a7]{a7 is attacked twice and defended
  once}, but the pawn must wait: {the game went 16. Bxa7?? Rxc7}.
