title: Keep the king in the open
fen: r1bqr3/pppnb1pp/3pkn2/8/4P3/2N5/PPP1QPPP/R1B2RK1 w - - 0 11
game:
  white: Tylor, Theodore
  black: Koltanowski, George
  year: 1929
played: Qc4+
themes: check
text: |
  White has given two pieces to bring the king to e6, and `Qc4+` stops him from going back.
