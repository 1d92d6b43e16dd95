title: A trade that keeps the king at home
fen: r3k2r/ppp1bppp/2n5/3q2B1/3P4/5N2/PP3PPP/R2Q1RK1 w kq - 0 13
game:
  white: Steinitz, Wilhelm
  black: Von Bardeleben, Curt
  event: Hastings
  year: 1895
played: Bxe7
themes: capture, exchange
text: |
  With `Bxe7` White exchanges his attacked bishop and gains time to stop Black from castling.
