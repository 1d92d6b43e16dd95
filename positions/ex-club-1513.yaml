fen: rn3qk1/pp1nprbp/2p1R1p1/3p2N1/3P4/3B4/PPPQN1PP/R5K1 b - - 5 16
game:
  event: Rated 1500 against 1513, Lichess
  year: 2026
played: Bh6
continued: |
  17. h4 Rf2 18. Qe3 Rf7 19. Ng3 Nf6 20. Qe2 Bxg5 21. hxg5 Ne8 22. Rf1 Rxf1+ 23. Qxf1 Qxf1+ 24. Nxf1 Kf7
  25. Re2 Nd7 26. Rf2+ Kg7 27. Nh2 Nd6 28. b3 b5 29. Ng4 Rf8 30. Rxf8 Nxf8 31. Kf2 Ne6 32. Ke3 Nxg5
  33. Ne5 Nf5+ 34. Bxf5 gxf5 35. Nxc6 a6 36. Nxe7 1-0
ask: loose, scores, choice
stars: 1
candidates: Rf6, Bf6, Bh6
text: |
  {The knight on g5 attacks the rook on f7}, which is defended but worth more, and `16... Rf6` saves it.
  Black pinned the knight to the queen with **`16... Bh6?`**. The count ignores the pin and [still charges
  for the rook]{S.M(Bh6) = -2}. That is the wrong reason, since `17. Nxf7? Bxd2` costs White his queen, but
  the right verdict: [Black is lost]{Bh6 leaves Black lost} after `17. Bxg6!`.
