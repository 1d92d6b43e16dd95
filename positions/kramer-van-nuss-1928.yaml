title: One knight backs up the other
fen: rn3rk1/ppq2ppp/2pb1n2/3p1bB1/8/1QNP1NP1/PP2PPBP/R4RK1 b - - 7 10
game:
  white: Krämer, Adolf
  black: Van Nüss, Alfred
  event: Dortmund
  year: 1928
played: Nbd7
themes: development, defence
text: |
  The developing `Nbd7` supports f6, whose knight is needed to hold the centre.
