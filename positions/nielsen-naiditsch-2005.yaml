title: Meet a check with an offer
fen: 2r2rk1/pp4pp/1n2p3/n2q1p1Q/3N4/2P3P1/P3PPKP/R1BR4 w - - 2 20
game:
  white: Nielsen, Peter Heine
  black: Naiditsch, Arkadij
  event: Dortmund
  year: 2005
played: Qf3
themes: king walk, defence
text: |
  The block `Qf3` challenges the strong queen, which a king move would leave in peace.
