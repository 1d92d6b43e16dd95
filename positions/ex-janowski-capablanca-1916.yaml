title: Three things to take
fen: 6r1/R3bk2/4p3/3pPp2/1PpP1PrB/8/1P3KRP/8 b - - 0 39
game:
  white: Janowski, Dawid
  black: Capablanca, José Raúl
  event: New York
  year: 1916
played: Rxg2+
themes: capture, check
text: |
  The capture `Rxg2+` takes the biggest piece, and takes it with check.
