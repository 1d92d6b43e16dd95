title: Queen or bishop?
fen: 1Q6/3k2p1/1p3q2/pPp1p3/2P1b2P/P1B1P1K1/6P1/8 w - - 9 42
game:
  white: Carlsen, Magnus
  black: Almási, Zoltán
  event: Kemer
  year: 2007
played: Qxe5
themes: material, capture
text: |
  Two pieces can take on e5, and `Qxe5` is the one that keeps the white king covered.
