title: Step aside and take a pawn
fen: r3k2r/p4ppp/2p1pn2/q1b2bB1/P1pQP3/2N2P2/1P4PP/R3KB1R w KQkq - 0 13
game:
  white: Mikėnas, Vladas
  black: Bogoljubov, Efim
  event: Tallinn
  year: 1930
played: Qxc4
themes: material, capture
text: |
  The queen is attacked, and `Qxc4` is the escape that wins something.
