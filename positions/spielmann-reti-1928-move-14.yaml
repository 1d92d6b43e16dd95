title: A queen on loan
fen: r1b2rk1/ppp2ppp/2q5/4p3/1P1n1P2/P1NPB3/2PQ2PP/R4RK1 b - - 2 14
game:
  white: Spielmann, Rudolf
  black: Réti, Richard
  event: Dortmund
  year: 1928
played: Qxc3
themes: fork, sacrifice
text: |
  After `Qxc3` a knight fork stands ready to fetch the queen back.
