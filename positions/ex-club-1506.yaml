fen: 1r1qr1k1/p1p2p1p/2ppb1p1/B7/2P1n3/P3PN2/3NBPPP/b2Q1RK1 b - - 3 15
game:
  event: Rated 1527 against 1506, Lichess
  year: 2026
played: Bc3
continued: |
  16. Nxe4 Bxa5 17. Qa1 Bxc4 18. Nf6+ Kf8 19. Bxc4 Re5 20. Nxe5 Qxf6 21. Nd7+ 1-0
ask: loose, scores, choice
stars: 3
candidates: Nxd2, Nc3, Bc3
text: |
  Two black pieces are loose, so Black exchanges one of them: after `15... Nxd2` he has taken a knight for
  whichever he loses, and [is winning]{Nxd2 leaves Black winning}. He moved the bishop instead, and {the
  game went 15... Bc3? 16. Nxe4 Bxa5 17. Qa1}. He has his piece back, but the bishop is far from his king
  and [the advantage has gone]{Bc3 keeps the game level}.
