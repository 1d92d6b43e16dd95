title: Count attackers and defenders
fen: r5k1/p4p1p/6p1/2PRP1b1/8/2R4P/5PP1/r1B3K1 w - - 3 36
game:
  white: Réti, Richard
  black: Krämer, Adolf
  event: Dortmund
  year: 1928
played: Rd1
themes: material, pin, defence
text: |
  The pinned bishop is attacked twice and defended once, so White adds a defender with `Rd1`.
