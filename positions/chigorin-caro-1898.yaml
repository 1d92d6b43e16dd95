title: Leave the king where he stands
fen: rn2k2r/pp3ppp/6q1/1p2P3/3Q4/2P1KP2/P1P4P/R1B4R w kq - 0 16
game:
  white: Chigorin, Mikhail
  black: Caro, Horatio
  event: Vienna
  year: 1898
played: Ba3
themes: king walk, development
text: |
  White's king looks lost on e3, yet `Ba3` does more than any attempt to walk him home.
