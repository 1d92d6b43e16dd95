title: Where does the knight belong?
fen: r3r1k1/1N4bp/4pnp1/3qn3/P7/7N/1P2QBPP/R4RK1 w - - 1 20
game:
  white: Mamedyarov, Shakhriyar
  black: Carlsen, Magnus
  event: Moscow (blitz)
  year: 2007
played: Nc5
continued: |
  20...  Neg4 21. Rad1 Qc6 22. b4 Nxf2 23. Qxf2 Nd5 24. b5 Qb6 25. Na6 Qxf2+ 26. Rxf2 Nc3 27. Rd7 Red8
  28. Rfd2 Bd4+ 29. R2xd4 Ne2+ 30. Kf2 Nxd4 31. Rxd8+ Rxd8 32. Nf4 e5 33. Ne2 Nb3 34. b6 Na5 35. Nc5 Rd6
  36. b7 Rb6 37. Nd7 Rxb7 38. Nxe5 Rb4 39. g3 Rxa4 40. Nf4 Ra2+ 41. Kg1 Nb3 42. h4 Nd4 43. Nd7 Ne2+
  44. Nxe2 Rxe2 45. Kf1 Ra2 46. Nf6+ Kg7 47. Ng4 Kf7 48. Nf2 Kf6 49. Kg2 Kf5 50. Kf3 Ra3+ 51. Kg2 Ke5
  52. Ng4+ Kd4 53. Nf6 Ra7 54. g4 Ke5 55. g5 h5 56. Kf3 Kf5 57. Nd5 Ra3+ 58. Ne3+ Ke5 0-1
themes: activity, centralisation
stars: 1
task: Move the knight, or defend it?
solution: 20. Nc5
text: |
  The knight was attacked and out of play. On c5 it is protected by the bishop, presses on e6 and covers
  e4, and [White is better]{Nc5 leaves White better}. Defending it where it stands by `20. Qb5` allows
  `20... Ne4`, with [equal chances]{Qb5 keeps the game level}.
editions:
  v3:
    ask: scores, choice
    candidates: Nc5, Qb5, a5
    text: |
      `20. Nc5` brings the knight one ring in, to a square where the bishop protects it, and [White is
      better]{Nc5 leaves White better}. Defending it with `20. Qb5` gains no ring, and `20... Ne4` gives
      [equal chances]{Qb5 keeps the game level}. `20. a5` is charged the whole knight, though after
      `20... Qxb7 21. Qxe5` White would in fact get one back.
