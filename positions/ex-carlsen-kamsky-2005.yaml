title: Two problems at once
fen: r3kb1r/1bqp1ppp/p1n5/1p1P4/8/3B4/PPP1QPPP/R1B1R1K1 b kq - 0 12
game:
  white: Carlsen, Magnus
  black: Kamsky, Gata
  event: Khanty-Mansiysk
  year: 2005
played: Ne7
continued: |
  13. c4 b4 14. Bg5 f6 15. Qh5+ g6 16. Qf3 fxg5 17. Qf6 O-O-O 18. Qxh8 Qd6 19. Be4 Kb8 20. Rac1 Qf4 21. g3
  Qf7 22. Qd4 d6 23. Qb6 Rd7 24. Qxb4 Nf5 25. Bxf5 gxf5 26. Re6 f4 27. Rce1 Rd8 28. Qb6 Rc8 29. b4 fxg3
  30. hxg3 h5 31. b5 Qc7 32. Qxc7+ Kxc7 33. a4 axb5 34. axb5 Kb6 35. Re8 Bg7 36. R8e6 Rd8 37. c5+ Kxc5
  38. Re7 Bd4 39. Rxb7 Rf8 40. Rc7+ Kxd5 41. Rd1 Rb8 42. Rg7 g4 43. Rg5+ Kc4 44. Rxh5 Bc5 45. Rg5 Rxb5
  46. Rxg4+ Kc3 47. Kg2 Ba3 48. Rgd4 1-0
themes: king walk, defence
stars: 3
task: Choose your answer to the check.
solution: 12... Ne7
text: |
  The knight was attacked, so it is the piece to block with. Black keeps his extra piece, although
  [White has more than enough for it]{Ne7 leaves Black worse}. The developing `12... Be7?` [returns the
  piece]{Be7 loses a piece} to `13. dxc6`, and `12... Kd8??` allows `13. Qe8#`.
editions:
  v3:
    ask: scores, choice
    candidates: Ne7, Be7, Kd8
