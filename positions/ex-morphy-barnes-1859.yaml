fen: rn1kr3/ppp3pp/4qpN1/2b1p2Q/8/2P5/PPP3PP/R1B2R1K w - - 4 14
game:
  white: Morphy, Paul
  black: Barnes, T.
  year: 1859
played: Qxh7
continued: |
  14...  Qg8 15. Qh4 Nd7 16. b4 Bd6 17. Bd2 Qf7 18. Qg4 Qe6 19. Qe4 Nb6 20. Qxb7 Qg4 21. a4 Rc8 22. Rad1
  Qxg6 23. Be3 Nc4 24. Qc6 Qf7 25. Bxa7 e4 26. Rd4 Qh5 27. Rf4 e3 28. g4 e2 29. gxh5 e1=Q+ 30. Kg2 Re2+
  31. Kh3 f5 32. Qxc4 Qf1+ 33. Kh4 Rxh2+ 34. Kg5 Qg2+ 35. Rg4 fxg4 36. Qf7 Qc6 37. b5 Qd7 38. Rxd6 Qxd6
  0-1
ask: scores
stars: 2
candidates: Qxh7, Nxe5, Qf3
text: |
  The h-pawn attacks the knight, and `14. Qxh7` [wins a pawn by removing the attacker]{S.M(Qxh7) = 1}. `14.
  Nxe5?` takes a pawn too, but gives the knight for it, so *M* is {S.M(Nxe5)}. `14. Qf3?` takes away the
  knight's only guard, and *M* is {S.M(Qf3)}.
