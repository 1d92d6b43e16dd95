title: Two checks
fen: r1bq1r2/ppp1k1p1/2np3p/4p1nQ/8/1BNP4/PPP3PP/R1B3KR w - - 0 12
game:
  event: Rated 1450 against 1462, Lichess
  year: 2026
  result: 1/2-1/2
played: Nd5+
continued: |
  12... Kd7 13. Qg6 Nd4 14. Qh5 Nxb3 15. axb3 c6 16. Nc3 Qf6 17. Bxg5 hxg5 18. Ne4 Qe7 19. Qxg5 Qxg5 20.
  Nxg5 Kc7 21. Rf1 Rxf1+ 22. Kxf1 Bf5 23. Ke2 Rf8 24. Rf1 Bg4+ 25. Ke1 Rxf1+ 26. Kxf1 Bd1 27. Ne6+ Kd7 28.
  Nxg7 Bxc2 29. Ke2 Bxb3 30. h4 Bg8 31. h5 Ke7 32. g4 Kf7 33. h6 Kg6 34. Kf3 Kxh6 35. Nf5+ Kg5 36. Nxd6 b6
  37. Nc4 Bxc4 38. dxc4 a5 39. Ke4 b5 40. cxb5 cxb5 41. Kxe5 a4 42. Kd4 b4 43. Kc4 a3 44. bxa3 bxa3 45. Kb3
  Kxg4 46. Kxa3 1/2-1/2
themes: check, capture
task: |
  Black's king is stranded on e7, and White has two good-looking checks. Count on g5 before you choose.
candidates: Bxg5+, Nd5+, Qg6
text: |
  The knight on g5 seems safe, since a pawn guards it. But {g5 is attacked twice and defended once}, and the
  first attacker is only a bishop. After `12. Bxg5+ hxg5 13. Qxg5+` White has exchanged a piece, won a pawn
  and kept the move, and the king is still in the open.

  White preferred the handsome **`12. Nd5+?`**. It takes nothing, and after **`12... Kd7`** the capture on g5
  was no longer a check. The attack faded, and the game was drawn. The quiet `12. Qg6?` also gives Black time
  to defend.
