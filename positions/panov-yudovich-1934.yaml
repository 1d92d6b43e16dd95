title: Light for the problem bishop
fen: r1bq1rk1/p2nbppp/1p2pn2/2p1N3/3P4/2PB2N1/PP2QPPP/R1B2RK1 b - - 1 11
game:
  white: Panov, Vasily
  black: Yudovich, Mikhail
  event: Leningrad
  year: 1934
played: Bb7
themes: activity, development
text: |
  Black can exchange with `Nxe5`, but `Bb7` gives his worst piece a whole diagonal.
