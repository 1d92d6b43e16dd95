title: Three pieces against f2
fen: r1b1k2r/ppp2ppp/2p5/2b5/4P1nq/3B1Q1P/PPPP1PP1/RNB2RK1 b kq - 0 8
game:
  event: Rated 1491 against 1401, Lichess
  year: 2026
  result: 1-0
played: Bxf2+
continued: |
  9. Kh1 Bb6 10. Qxf7+ Kd8 11. Qxg7 Nf2+ 12. Rxf2 Bxf2 13. Qxh8+ Kd7 14. Qg7+ Qe7 15. Qxe7+ Kxe7 16. Nc3 Be6
  17. Kh2 Rg8 18. e5 Bg3+ 19. Kh1 Bxe5 20. g4 h5 21. Be2 h4 22. d3 b5 23. Be3 b4 24. Ne4 Kd7 25. Bxa7 Bd5
  26. Bc5 Rg7 27. Bxb4 Rf7 28. Bc3 Bg3 29. Rf1 Re7 30. a4 Bxe4+ 31. dxe4 Rxe4 32. Rf7+ Kd6 33. Bb4+ Rxb4 34.
  Rf6+ Kc5 35. b3 Kb6 36. Kg2 Re4 37. Kf3 Re8 38. Rf5 Kb7 39. a5 Ra8 40. b4 Kc8 41. Rf8+ Kb7 42. Rf5 Kb8 43.
  Bc4 Ra7 44. Be6 Rb7 45. c3 c5 46. Rxc5 c6 47. Rxc6 Rf7+ 48. Bf5 1-0
themes: defence, check
task: |
  Three black pieces bear on f2, and White has just attacked one of them with his h-pawn. Is it time to take?
candidates: Ne5, Bxf2+, Nxf2
text: |
  Black thought so, and played **`8... Bxf2+?`**. But f2 has three defenders too, and
  `9. Rxf2! Nxf2 10. Qxf2` would have left White with two pieces for a rook and a pawn, and Black with
  nothing to attack with. White stepped aside instead, **`9. Kh1?`**, and still won after
  **`9... Bb6 10. Qxf7+`**. Taking with the knight, `8... Nxf2? 9. Rxf2`, is the same kind of bargain.

  The knight is loose, so score every way of saving it. The modest `8... Ne5!` does so, and
  [wins]{Ne5 leaves Black winning}, because the white queen has no good square. `9. Qg3? Qxg3` exploits the
  pin on the f-pawn, and the same pin decides after `9. Qe2 Bxh3! 10. gxh3 Qg3+ 11. Kh1 Qxh3+ 12. Kg1 Ng4`,
  which threatens mate on h2.
