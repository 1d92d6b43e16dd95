title: An early g-pawn
fen: rn1qkbnr/pp1bpp2/2p4p/2Pp2p1/3P1B2/3BPN2/PP2QPPP/RN2K2R w KQkq - 0 10
game:
  event: Rated 1472 against 1429, Lichess
  year: 2026
  result: 0-1
played: Nxg5
continued: |
  10... hxg5 11. Bxg5 Be6 12. Nc3 Nd7 13. O-O Qc7 14. Bf4 Qd8 15. a4 Ndf6 16. Be5 Bg4 17. f3 Bh5
  18. g4 Bg6 19. g5 Qd7 20. gxf6 exf6 21. Bg3 Bh6 22. Bxg6 fxg6 23. Qf2 Kf7 24. Rae1 Ne7 25. e4
  Rae8 26. exd5 Nxd5 27. Nxd5 Qxd5 28. f4 f5 29. Re3 Rxe3 30. Qxe3 Re8 31. Qf2 Bg7 32. Re1 Bxd4
  33. Qxd4 Qxd4+ 34. Bf2 Rxe1+
themes: material, defence
task: |
  Black has just pushed his g-pawn. What is loose, and in which quadrant? Choose a move there.
candidates: Bg3, Nxg5, Be5
text: |
  The bishop on f4 is defended, but a pawn attacks it, so it adds {Φ.U(Q2)} to Q2. The pawn on g5 is not
  loose. Two white pieces attack it, but {the pawn on h6 defends g5}, and either would be lost for two
  pawns.

  White looked in Q4 all the same. The game went **`10. Nxg5? hxg5 11. Bxg5`**, and with no attack to show
  for his knight [he stood worse]{Nxg5 leaves White worse} and later lost. In Q2 the plain `10. Bg3` saves
  the bishop and [keeps the advantage]{Bg3 leaves White better}, since Black has only weakened his kingside.
  The bishop's other good square is in Q4, and `10. Be5` is [about as strong]{loss(Be5) < 0.2}.
