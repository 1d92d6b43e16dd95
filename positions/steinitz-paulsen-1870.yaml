title: Steinitz shields his king
fen: r1b1kbnr/ppp2ppp/2np4/8/3PPp1q/2N5/PPP1K1PP/R1BQ1BNR w kq - 0 6
game:
  white: Steinitz, Wilhelm
  black: Paulsen, Louis
  event: Baden-Baden
  year: 1870
played: Nf3
themes: development
text: |
  With his king already on e2, White needs `Nf3`, which develops and attacks the queen.
