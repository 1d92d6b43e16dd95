title: Never too late to develop
fen: 1r1r2k1/p2b1ppp/Bn2pn2/8/1P2P3/RN3P2/6PP/2B1K2R w K - 5 21
game:
  white: Sämisch, Friedrich
  black: Johner, Paul
  event: Dortmund
  year: 1928
played: Bf4
themes: development
text: |
  At move twenty-one `Bf4` finally brings the bishop out, and hits a rook on the way.
