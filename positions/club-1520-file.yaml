title: Many safe squares
fen: r4rk1/ppp2ppp/4bq2/3Q4/8/P2BP3/1PP2PPP/R3K2R w KQ - 1 13
game:
  event: Rated 1520 against 1580, Lichess
  year: 2026
  result: 1-0
played: Qf3
continued: |
  13... Qxb2 14. O-O Rad8 15. Rab1 Qxa3 16. Qxb7 h6 17. Qxc7 g6 18. Qg3 Kh7 19. h4 Rg8 20. h5 Rxd3 21. cxd3
  Qxd3 22. hxg6+ Rxg6 23. Rbd1 Qa6 24. Qd6 Qb7 25. f3 Qb3 26. Qd3 Qb6 27. Qd4 Qc7 28. Qd6 Qa5 29. Qd3 Qg5
  30. Rf2 h5 31. f4 Qg4 32. Rdd2 h4 33. f5 Bxf5 34. Qxf5 Qxf5 35. Rxf5 h3 36. Rxf7+ Kh6 37. Rxa7 Rg3 38. e4
  Re3 39. Ra4 Kg5 40. gxh3 Rxh3 41. Rg2+ Kf4 42. Rf2+ Ke3 43. e5 Rh5 44. Ra3+ Ke4 45. Re2+ Kd5 46. e6 Rg5+
  47. Kf1 Rf5+ 48. Ke1 Rh5 49. e7 Rh1+ 50. Kd2 Rh8 51. e8=Q Kd4 52. Qe5+ Kc4 53. Qxh8 Kb4 54. Qc3+ 1-0
themes: defence, capture
task: |
  Black's bishop has come to e6 and attacks the queen. She has many safe squares. What else is loose?
candidates: Qxb7, Qf3, Qe4
text: |
  Both b-pawns are. White saved only his queen, and offered an exchange with **`13. Qf3?`**. Black
  declined it by **`13... Qxb2`**, and White's extra pawn had gone. `13. Qe4` is sound, because its threat to h7
  gives White time to see to b2, though the count cannot know that.

  Players are taught not to take on b7 with the queen, and the score takes off two steps for it. Here `13.
  Qxb7` does three jobs: it saves the queen, takes a pawn, and guards b2 down the file. Do check the reply
  `13... Rab8`, which hits the queen and the pawn behind her. White can give one pawn back and still be ahead.
  The engine [slightly prefers]{the engine prefers Qd4 to Qxb7} to block the diagonal with `13. Qd4`.
