title: A Berlin bishop best left alone
fen: r1bqkb1r/pppp1ppp/2nn4/1B2N3/8/8/PPPP1PPP/RNBQR1K1 b kq - 0 6
game:
  white: McShane, Luke
  black: Carlsen, Magnus
  event: London
  year: 2012
played: Be7
continued: |
  7. Bf1 Nf5 8. Nf3 O-O 9. d4 d5 10. g3 Bf6 11. c3 Re8 12. Rxe8+ Qxe8 13. Bf4 Qd8 14. Bd3 Nfe7 15. Na3 a6
  16. Nc2 Bf5 17. Bxf5 Nxf5 18. g4 Nfe7 19. Ne3 g6 20. Qf1 Qd7 21. Qh3 Bg7 22. Qg3 Rc8 23. g5 Nd8 24. Be5
  Ne6 25. Bf6 Re8 26. Ne5 Qd6 27. Kh1 Nxg5 28. Bxg5 f6 29. Bxf6 Qxf6 30. Re1 c6 31. Kg2 Nc8 32. N3g4 Qd8
  33. Nd3 Rxe1 34. Nxe1 Nd6 35. Nd3 Nf5 36. Qh3 Bf8 37. Ne3 Qg5+ 38. Kf1 Nxe3+ 39. fxe3 Kg7 40. Nf4 Qf6
  41. Ke2 Bd6 42. Qg4 Kf7 43. h3 h5 44. Qc8 Qe7 45. Nd3 Kf6 46. b3 Kg5 47. c4 Kh4 48. c5 Bg3 49. b4 Qf7
  50. a4 g5 51. Kd2 Bh2 52. Ne1 Kg3 53. Nc2 Bg1 54. Qd8 Kh4 55. Qc8 Bf2 56. Ke2 Kg3 57. Qd8 Qf5 58. Kd2
  Kxh3 59. b5 g4 60. bxc6 bxc6 61. Nb4 g3 62. Nd3 g2 0-1
themes: poisoned capture, discovered attack
text: |
  This position from the Berlin Defence holds a trap. White's bishop on b5 is attacked and
  undefended, yet `6... Nxb5??` [loses the queen]{Nxb5 loses the queen}. The knight on e5 is all that
  stands between the rook and the black king, and it can leave with tempo: `7. Nxc6+ Be7 8. Nxd8`.

  Black has to attend to the file first. Carlsen closed it with **`6... Be7`**, after which the bishop
  really is in danger, and **`7. Bf1 Nf5`** followed. [The position is level]{Be7 keeps the game level},
  as it [also is]{Nxe5 keeps the game level} after the immediate `6... Nxe5 7. Rxe5+ Be7`. A discovered
  check is invisible to a one-square count, so make it a habit to notice any rook that faces your king,
  whatever stands between.
notes:
  V: |
    {V picks Nxb5} by a mile, scoring {V(Nxb5)} against {V(Be7)} for Carlsen's move. It does consider
    the reply on c6, but only as knight for knight, without the check that makes recapturing illegal.
  V2: |
    Resolved material follows the discovered check to the queen and [condemns the capture on
    b5]{V2.R(Nxb5) < -5}, which was [the first edition's pick]{V picks Nxb5}. Then
    {the safety check rejects Nd4} for the same fault, leaving a sound exchange.
