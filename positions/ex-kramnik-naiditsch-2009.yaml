title: Run or block?
fen: 8/1k3Q1p/p5r1/1p2P3/2r5/3q1N1P/P4PP1/4R2K b - - 4 29
game:
  white: Kramnik, Vladimir
  black: Naiditsch, Arkadij
  event: Dortmund
  year: 2009
played: Rc7
themes: king walk, defence
text: |
  The block `Rc7` attacks the queen and keeps the king sheltered.
