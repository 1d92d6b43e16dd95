title: Kramnik in check
fen: rn2k2r/pp3ppp/2p1p3/4N3/Pbp1q3/8/1P1B2PP/R2QKB1R w KQkq - 0 12
game:
  white: Kramnik, Vladimir
  black: Shirov, Alexei
  event: Dortmund
  year: 1996
played: Qe2
continued: |
  12...  Bxd2+ 13. Kxd2 Qd5+ 14. Kc2 Na6 15. Nxc4 O-O-O 16. Qe3 Nc5 17. Be2 Qxg2 18. Rhg1 Qxh2 19. Rxg7
  Rd4 20. Qxd4 Qxe2+ 21. Nd2 Rd8 22. Qxc5 Rxd2+ 23. Kb3 Rxb2+ 24. Ka3 Rd2 25. Rg3 Qe4 26. Rb3 b6 27. Qf8+
  Kb7 28. Qxf7+ Ka6 29. Qf3 Qxf3 30. Rxf3 Ka5 31. Rf4 Rd3+ 32. Kb2 Rh3 33. Re1 Rh2+ 34. Kb3 Rh3+ 35. Kc2
  Rh2+ 36. Kd3 Rh6 37. Rfe4 c5 38. Rxe6 Rh3+ 39. R1e3 Rh1 40. R3e4 Rh3+ 41. Kc4 Rg3 42. Rh6 a6 43. Rxh7
  Rg5 44. Rb7 Rh5 45. Re6 Rh4+ 46. Kd5 Rb4 47. Rc6 Rd4+ 48. Ke5 Rb4 49. Rb8 1-0
themes: king walk, defence
stars: 2
task: Three legal moves. Which is right?
solution: 12. Qe2 Bxd2+ 13. Kxd2
text: |
  By opposing queens White keeps his extra piece, for his own queen now guards e5 through Black's. The
  natural `12. Be2?` [returns the piece]{Be2 leaves White lost} to `12... Bxd2+ 13. Qxd2 Qxe5`, with a
  lost position.
