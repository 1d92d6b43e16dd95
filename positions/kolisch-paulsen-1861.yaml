title: Castle before the storm
fen: r1bqk2r/ppp1nppp/1b1p4/n2P4/4P3/3B1N2/PB3PPP/RN1Q1RK1 b kq - 4 11
game:
  white: Kolisch, Ignatz
  black: Paulsen, Louis
  event: Bristol
  year: 1861
played: O-O
themes: development, castling
text: |
  White's bishops are aimed at the kingside, and `O-O` is still the best answer to the gambit.
