fen: r2qnrk1/pb2b2p/1p6/2ppPpp1/5B2/2NBP3/PPQ2PPP/2R2RK1 w - - 0 15
game:
  white: Schlechter, Carl
  black: Lasker, Emanuel
  event: Cambridge Springs
  year: 1904
played: Bg3
continued: |
  15...  f4 16. Bxh7+ Kh8 17. Qg6 Nf6 18. exf6 Rxf6 19. Qh5 Kg7 20. Qxg5+ Kxh7 21. Bxf4 Rg6 22. Qh5+ Kg7
  23. Rfd1 d4 24. Bg3 Rg5 25. Be5+ Kg8 26. Qh8+ Kf7 27. Qh7+ Ke6 28. Bg3 dxc3 29. Rxd8 cxb2 30. Rdd1
  bxc1=Q 31. Rxc1 Rd8 32. f4 Rgd5 33. e4 Rd1+ 34. Rxd1 Rxd1+ 35. Kf2 Rd4 36. f5+ Kd7 37. e5 1-0
ask: loose
stars: 2
text: |
  The bishop on f4 is [attacked by a pawn]{the pawn on g5 attacks f4}, and defending it is not enough. On
  f5, remember the queen behind the other bishop: that makes [two attackers against the rook]{f5 is attacked
  twice and defended once}.
