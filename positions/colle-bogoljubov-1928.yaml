title: A fork with check
fen: 5b2/3r1k1p/2p3p1/5p2/2N1bP2/2B5/7P/2R3K1 w - - 0 41
game:
  white: Colle, Edgar
  black: Bogoljubov, Efim
  event: Dortmund
  year: 1928
played: Ne5+
themes: check, fork
text: |
  The knight check `Ne5+` attacks the rook as well as the king.
