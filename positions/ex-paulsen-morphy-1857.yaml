title: After the queen has gone
fen: 4r1k1/p1pb1ppp/Qbp1r3/8/1P6/2P2P2/R2P1P1P/2B2RK1 b - - 0 18
game:
  white: Paulsen, Louis
  black: Morphy, Paul
  event: New York
  year: 1857
played: Rg6+
continued: |
  19. Kh1 Bh3 20. Rd1 Bg2+ 21. Kg1 Bxf3+ 22. Kf1 Bg2+ 23. Kg1 Bh3+ 24. Kh1 Bxf2 25. Qf1 Bxf1 26. Rxf1 Re2
  27. Ra1 Rh6 28. d4 Be3 0-1
themes: check
stars: 1
task: Black has given up his queen. Follow it up.
solution: 18... Rg6+ 19. Kh1 Bh3
text: |
  The check drives the king into the corner, and the bishop closes in, aiming for g2 and then f3.
  White's best is to return the queen by `20. Qd3 Bxf2 21. Qxg6`. Given time, as after
  `18... Re5? 19. d4`, he [would be winning]{Re5 leaves Black lost}.
