title: Do not step into the open
fen: 4r1k1/ppRQ3p/q5n1/8/3P4/1P3pP1/P7/5K1R w - - 3 32
game:
  white: Steinitz, Wilhelm
  black: Zukertort, Johannes
  event: London
  year: 1872
played: Rc4
themes: king walk, defence
text: |
  The king has squares to run to, but only the block `Rc4` keeps him safe.
