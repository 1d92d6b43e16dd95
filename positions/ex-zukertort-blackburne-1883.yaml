title: An unwelcome visitor
fen: 2r3k1/pbr1q2p/1p2p1p1/3p1P2/3Pn3/1P1BR3/PB1Q2PP/5RK1 w - - 1 24
game:
  white: Zukertort, Johannes
  black: Blackburne, Joseph
  event: London
  year: 1883
played: Bxe4
themes: capture, exchange
text: |
  The exchange `Bxe4` removes the knight that attacks the queen.
