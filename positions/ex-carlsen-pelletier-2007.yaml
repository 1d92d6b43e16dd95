title: A bishop under attack
fen: rnbq1rk1/pppp1ppp/4pn2/8/1bPP4/P1N5/1PQ1PPPP/R1B1KBNR b KQ - 0 5
game:
  white: Carlsen, Magnus
  black: Pelletier, Yannick
  event: Biel
  year: 2007
played: Bxc3+
continued: |
  6. Qxc3 b6 7. Bg5 Bb7 8. e3 c5 9. dxc5 bxc5 10. Ne2 a5 11. Bxf6 Qxf6 12. Qxf6 gxf6 13. O-O-O Rd8 14. Nc3
  d6 15. Bd3 Kf8 16. Bxh7 f5 17. e4 Kg7 18. exf5 Kxh7 19. fxe6 fxe6 20. Rhe1 Bxg2 21. Ne4 Bxe4 22. Rxe4
  Ra7 23. Rxe6 Rad7 24. Rd3 Nc6 25. Rh3+ Kg8 26. Rhh6 Ne5 27. f4 Nxc4 28. b3 Nxa3 29. Rhg6+ Kh8 30. Rh6+
  Kg8 31. Rhg6+ Kh8 32. Rh6+ Rh7 33. Rxd6 Rxd6 34. Rxd6 Rxh2 35. Ra6 Nb5 36. Rxa5 Nd4 37. Kb1 Nxb3 38. Rb5
  c4 39. f5 Kg7 40. f6+ Kxf6 41. Rf5+ Ke6 42. Re5+ Kd6 43. Rd5+ Kc6 44. Rd6+ Kc5 45. Rc6+ Kd5 46. Rd6+ Ke4
  47. Re6+ Kd3 48. Re3+ Kd2 0-1
themes: capture, exchange
stars: 2
solution: 5... Bxc3+ 6. Qxc3 b6
text: |
  The exchange costs no time and removes the knight that was fighting for e4. Black's other bishop will
  take up that fight from b7. After `5... Be7 6. e4` White has the whole centre and [the better
  game]{Be7 leaves Black worse}.
editions:
  v1:
    task: What should the bishop do?
  v2:
    task: What should the bishop do?
  v3:
    ask: quadrant, scores, choice
    candidates: Bxc3+, Bxa3, Bd6
    text: |
      The exchange costs no time and removes the knight that was fighting for e4. Black's other bishop will
      take up that fight from b7. The retreat `5... Bd6` blocks the d-pawn and gives White [the better
      game]{Bd6 leaves Black worse}, and `5... Bxa3?` gives a piece for a pawn.
