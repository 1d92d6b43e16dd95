title: Three things to take
fen: 6r1/R3bk2/4p3/3pPp2/1PpP1PrB/8/1P3KRP/8 b - - 0 39
game:
  white: Janowski, Dawid
  black: Capablanca, José Raúl
  event: New York
  year: 1916
played: Rxg2+
continued: 40. Kf3 Rxh2 41. Bxe7 Rh3+ 42. Kf2 Rb3 43. Bg5+ Kg6 44. Re7 Rxb2+ 45. Kf3 Ra8 46. Rxe6+ Kh7 0-1
themes: capture, check
stars: 3
task: Pick the right capture.
solution: 39... Rxg2+ 40. Kf1 Rxb2
text: |
  Take the most valuable piece, especially when it comes with check. The pinned bishop on e7 will fall,
  but [Black is winning]{Rxg2+ leaves Black winning} even so. `39... Rxh4? 40. Rxg8 Kxg8 41. Rxe7` [lets
  White off]{Rxh4 keeps the game level}.
editions:
  v3:
    ask: scores, choice
    candidates: Rxg2+, Rxh4, Rxf4+
