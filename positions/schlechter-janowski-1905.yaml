title: Remove the guard first
fen: 3R1bk1/6pp/p2r2n1/1p6/2p5/4P3/PP4PP/5RK1 w - - 0 30
game:
  white: Schlechter, Carl
  black: Janowski, Dawid
  event: Ostend
  year: 1905
played: Rfxf8+
themes: in-between move, pin
text: |
  The immediate `Rxd6` releases the pinned bishop, so White starts with `Rfxf8+`.
