title: A knight with a price on it
fen: r1bqkb1r/1p3ppp/p2p4/4pP1Q/3Nn3/1B6/PPP3PP/R1B2RK1 b kq - 1 12
game:
  white: Naiditsch, Arkadij
  black: Mamedyarov, Shakhriyar
  event: Dortmund
  year: 2010
played: d5
themes: poisoned capture, mate
text: |
  The knight on d4 hangs, but `exd4` overlooks what queen and bishop are aiming at.
