title: Chase the queen, or castle?
fen: r1bqk2r/1pp2ppp/p7/Q7/5p2/3P1N2/PPP1B1PP/RN3n1K b kq - 0 13
game:
  event: Rated 1500 against 1351, Lichess
  year: 2026
  result: 1-0
played: b6
continued: |
  14. Qe5+ Qe7 15. Qxg7 Qxe2 16. Qxh8+ Ke7 17. Nc3 Ng3+ 18. hxg3 Qxc2 19. Qe5+ Kf8 20. Qh8+ Ke7 21. Nd5+ Kd6
  22. Qe5+ Kc5 23. Ne3+ Kb4 24. Nxc2+ Ka4 25. Qd4+ Kb5 26. Qd5+ Ka4 27. Qxa8 Bg4 28. Qxa6# 1-0
themes: defence, material
task: |
  White has just captured on a5 with his queen. Black can chase her, or castle. Is there anything more urgent?
candidates: Ne3, b6, O-O
text: |
  A knight that has raided the enemy camp is easy to forget. {The bishop on e2 attacks the knight on f1}, and
  `13... O-O? 14. Bxf1` simply loses it. `13... Ne3` brings it to a square where the f-pawn guards it, and
  from which it attacks c2.

  Black played **`13... b6?`**, as if an attack on the queen could cost nothing. But she moved away
  with check, and the game went **`14. Qe5+ Qe7 15. Qxg7`**, with the rook attacked and the knight still
  on f1. He was mated on move 28.
