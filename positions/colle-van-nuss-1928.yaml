title: Two rooks for a queen
fen: 2rrb1k1/ppq1bppp/4pn2/6B1/3P4/3BN3/PP2QPPP/2RR2K1 b - - 16 19
game:
  white: Colle, Edgar
  black: Van Nüss, Alfred
  event: Dortmund
  year: 1928
played: Qd7
themes: material, exchange
text: |
  Black missed `Qxc1`, a capture that looks absurd until the whole exchange is counted.
