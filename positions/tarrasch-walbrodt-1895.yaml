title: A modest square will do
fen: r2qkb1r/1ppb1ppp/p2p1n2/8/3NP3/2N5/PPP1QPPP/R1B2RK1 b kq - 2 10
game:
  white: Tarrasch, Siegbert
  black: Walbrodt, Carl
  event: Hastings
  year: 1895
played: Be7
themes: development
text: |
  The plain `Be7` covers the king's file and prepares to castle.
