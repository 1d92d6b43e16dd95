title: No need to move the king
fen: r1b2rk1/pp1n1ppp/2p1p3/3n4/1qBPN3/4PN2/PP3PPP/2RQK2R w K - 2 12
game:
  white: Alekhine, Alexander
  black: Capablanca, José Raúl
  event: World Championship
  year: 1927
played: Qd2
themes: king walk, defence
text: |
  Alekhine meets the check with `Qd2` and keeps his pieces in order.
