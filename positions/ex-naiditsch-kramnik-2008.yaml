title: Check, with a knight hanging
fen: r2qk2r/ppp1bppp/4n3/1B1n4/8/2N5/PP3PPP/R1BQR1K1 b kq - 1 14
game:
  white: Naiditsch, Arkadij
  black: Kramnik, Vladimir
  event: Dortmund
  year: 2008
played: c6
themes: king walk, defence
text: |
  The block `c6` attacks the bishop, so that Black gets a piece for his knight.
