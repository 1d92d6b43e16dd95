title: Checked on the diagonal
fen: rn2k2r/ppp2ppp/8/3pP3/4P1bq/2P5/P1P1K1PP/R1BQ1BNR w kq - 1 9
game:
  white: Steinitz, Wilhelm
  black: Blackburne, Joseph
  event: London
  year: 1876
played: Nf3
continued: |
  9...  dxe4 10. Qd4 Bh5 11. Ke3 Bxf3 12. Bb5+ c6 13. gxf3 cxb5 14. Qxe4 Qh6+ 15. Kf2 Qc6 16. Qd4 Na6
  17. Ba3 b4 18. Bxb4 Nxb4 19. Qxb4 Rc8 20. Rab1 b6 21. Rb3 Rd8 22. Re1 Rd5 23. Re4 Qh6 24. h4 g5 25. e6
  fxe6 26. Qa4+ Ke7 27. Qxa7+ Rd7 28. Qxb6 Rc8 29. Qe3 Kf7 30. Rb5 Rcd8 31. Rxg5 Rd2+ 32. Kg3 R2d6
  33. Rf4+ Ke7 34. Qe5 Rd5 35. Rg7+ Ke8 36. Qf6 Qxf6 37. Rxf6 R8d6 38. Rxh7 Rc5 39. Rg6 Kf8 40. h5 Rdd5
  41. Rxe6 Rxh5 42. Rxh5 Rxh5 43. a4 Rc5 44. Re3 Rc4 45. Kf2 Kf7 46. Ke2 Kf6 47. Kd3 Rxa4 48. c4 Ra1
  49. c5 Ra4 50. Re4 Ra1 51. Kc4 Ra4+ 52. Kd5 Ra3 53. c6 1-0
themes: development, king walk
stars: 2
task: Look carefully before you answer the check.
solution: 9. Nf3 dxe4 10. Qd4
text: |
  The check is a skewer, and a king move [loses the queen]{Kd2 loses the queen}. The knight blocks and
  develops, and though it is pinned and attacked, [White survives]{Nf3 keeps the game level}: after
  `10... exf3+ 11. gxf3` Black's bishop would be pinned and attacked in its turn.
