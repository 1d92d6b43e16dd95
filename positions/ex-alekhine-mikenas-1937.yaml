fen: rnbq1rk1/pp2ppbp/6p1/2pnP3/3P4/5NP1/PP3PBP/RNBQ1RK1 w - - 1 10
game:
  white: Alekhine, Alexander
  black: Mikėnas, Vladas
  event: Kemeri
  year: 1937
played: dxc5
continued: |
  10...  Na6 11. a3 Nxc5 12. b4 Ne6 13. Bb2 a5 14. b5 Qd7 15. Qe2 Rd8 16. Nbd2 Nef4 17. Qc4 Nxg2 18. Kxg2
  Qh3+ 19. Kh1 Be6 20. Qe4 Bf5 21. Qe2 Qg4 22. Rfe1 Rac8 23. Ne4 Bxe4 24. Qxe4 Qxe4 25. Rxe4 Rc2 26. Bd4
  Rc4 27. Re2 g5 28. h3 h5 29. Bb2 g4 30. hxg4 hxg4 31. Nd4 e6 32. Re4 Nc3 33. Bxc3 Rxc3 34. Rxg4 Kf8
  35. Re4 Rd5 36. Ne2 Rc2 37. f4 Rdd2 38. Re1 Ke8 39. a4 Bf8 40. Kg2 Bb4 41. Kh3 Ra2 42. Kg4 Rdb2 43. Rc1
  Rxe2 44. Rc8+ Ke7 45. Rec4 f5+ 46. exf6+ Kxf6 47. R4c7 e5 48. Rxb7 exf4 49. gxf4 Rg2+ 50. Kf3 Rgf2+
  51. Ke3 Rae2+ 52. Kd3 Re6 53. Rc6 Rf3+ 54. Kd4 Rxf4+ 55. Kd5 Rf5+ 56. Kd4 Rxc6 57. bxc6 Ke6 58. Rb5 Rxb5
  59. axb5 Kd6 60. Kc4 Kc7 61. Kb3 Kb6 62. Kc4 Bd6 63. Kd5 Bc7 0-1
ask: loose
stars: 1
text: |
  The pawns on d4 and c5 attack each other, and [only the black one lacks a defender]{the pawn on c5 is
  undefended}. The advanced pawn on e5 is safe, with [two guards against the bishop]{e5 is attacked once and
  defended twice}.
