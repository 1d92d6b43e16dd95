title: A check and a loose bishop
fen: rnbqk2r/pp3ppp/4pn2/4P1B1/Qbpp4/2N2N2/PP3PPP/R3KB1R b KQkq - 1 8
game:
  white: Fine, Reuben
  black: Grünfeld, Ernst
  event: Amsterdam
  year: 1936
played: Nc6
continued: |
  9. O-O-O Bd7 10. Ne4 Be7 11. exf6 gxf6 12. Bh4 Nb4 13. Qxb4 Bxb4 14. Nxf6+ Kf8 15. Rxd4 Qa5 16. Nxd7+
  Ke8 17. Nf6+ Kf8 18. Bxc4 Rc8 19. Kb1 h5 20. Rhd1 Be7 21. Nd7+ Ke8 22. Bg3 Rg8 23. h3 Rg7 24. a3 b5
  25. Bb3 b4 26. axb4 Bxb4 27. Be5 Rxg2 28. Rxb4 Qxb4 29. Nf6+ Ke7 30. Rd7+ Kf8 31. Bd6+ Qxd6 32. Rxd6
  Rxf2 33. Rd3 Ke7 34. Nxh5 Rf1+ 35. Bd1 Rg8 36. Nd4 e5 37. Nc6+ Ke6 38. Ka2 Rxd1 39. Rxd1 Rg5 40. Nf4+
  exf4 41. Nd4+ Kf6 42. Rf1 Ra5+ 43. Kb1 Ra4 44. Nf3 Re4 45. Re1 Re6 46. Rxe6+ fxe6 47. Kc2 e5 48. Kd3 Kf5
  49. Nd2 Kg5 50. Ke4 Kh4 51. Kxe5 Kxh3 52. Kxf4 1-0
themes: development, king walk
stars: 2
task: Only one defence holds. Which?
solution: 8... Nc6
text: |
  The queen checks and attacks the bishop on b4. This block develops a piece and protects the bishop,
  and with a knight on each side attacked by a pawn, [the chances are equal]{Nc6 keeps the game level}.
  `8... Bd7? 9. Qxb4` [loses a piece]{Bd7 loses a piece}.
