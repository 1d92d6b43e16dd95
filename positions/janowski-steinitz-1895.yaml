title: The last knight joins in
fen: r1b1k2r/1p2bp1p/p2q1p2/2pp3Q/8/1P6/1PP2PPP/RNB1R1K1 w kq - 2 15
game:
  white: Janowski, Dawid
  black: Steinitz, Wilhelm
  event: Hastings
  year: 1895
played: Nc3
themes: development
text: |
  With the black king stuck in the centre, `Nc3` brings up the piece that the attack was missing.
