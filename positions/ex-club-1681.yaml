fen: 1r3r2/pp1k2p1/2pbR2p/8/1P1p4/P2P1B2/2P1RPPP/2K5 w - - 1 23
game:
  event: Rated 1681 against 1726, Lichess
  year: 2026
played: g3
continued: |
  23...  Kc7 24. Bg2 a5 25. bxa5 Bxa3+ 26. Kd1 Bb4 27. h4 Rbd8 28. R6e5 Rf7 29. Kc1 Rdf8 30. f4 g5
  31. hxg5 hxg5 32. Rxg5 c5 33. Rge5 b6 34. Re7+ Rxe7 35. Rxe7+ Kb8 36. Rb7+ Kc8 37. Rxb6 Bxa5 38. Ra6 Bc7
  39. Ra8+ Bb8 40. Bh3+ Kc7 41. Ra5 Kb6 42. Ra8 Kc7 43. Be6 Rh8 44. f5 Rh1+ 45. Kb2 Kb7 46. Bd5+ Kc7
  47. Bxh1 1-0
ask: loose, scores
stars: 3
candidates: R2e4, Bg4, g3
text: |
  The natural way to save the pawn on h2 is **`23. g3??`**, which White played. But {the pawn on g2 is the
  only defender of f3}, so the move [leaves a bishop loose]{S.M(g3) = -3}. The other two moves let the pawn
  go, which is far cheaper.
