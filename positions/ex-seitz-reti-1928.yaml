title: A bishop under fire
fen: r3r1k1/1ppb1ppp/p7/8/nP2P3/5P2/1BPN1K1P/R3R3 w - - 2 19
game:
  white: Seitz, Jakob
  black: Réti, Richard
  event: Dortmund
  year: 1928
played: Bd4
continued: |
  19...  f6 20. Rg1 Kf7 21. Nb3 Rad8 22. Nc5 Bc8 23. Nb3 Nb6 24. Bxb6 cxb6 25. Rgd1 Rxd1 26. Rxd1 Be6
  27. Nd4 Rc8 28. Rb1 g5 29. Rb2 Rc3 30. Ne2 Ra3 31. Rb1 Ke7 32. Rd1 Ra2 33. Nd4 Rb2 34. b5 a5 35. Kg3 a4
  36. Rd3 Rb4 37. h4 gxh4+ 38. Kxh4 Bd7 39. c3 Rc4 40. Nc2 Bxb5 41. Re3 Bd7 42. Na3 Rc8 43. Kg3 b5 44. f4
  Rxc3 45. Rxc3 b4 46. Rd3 bxa3 47. Rxa3 b5 48. Ra1 b4 49. Rb1 a3 50. Ra1 Be6 51. f5 Bf7 52. Kf4 a2 53. e5
  fxe5+ 54. Kxe5 b3 55. f6+ Kd7 56. Rd1+ Kc7 0-1
themes: activity, centralisation
stars: 1
task: Move the bishop, or defend it?
solution: 19. Bd4
text: |
  From the centre the bishop works on two diagonals and denies the knight c3, c5 and b6, and [the
  chances are even]{Bd4 keeps the game level}. Defending the bishop by `19. Rab1` allows `19... Nxb2`,
  trading Black's worst piece for White's best, and [Black is on top]{Rab1 leaves White worse}.
editions:
  v3:
    ask: scores, choice
    candidates: Bd4, Rab1, Rxa4
