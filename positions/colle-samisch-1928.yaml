title: A knight sells itself well
fen: 3r1rk1/pb1pn1p1/1p2p2p/4Np2/2BP1P2/2P4N/PP1n1RPP/4R1K1 b - - 2 21
game:
  white: Colle, Edgar
  black: Sämisch, Friedrich
  event: Dortmund
  year: 1928
played: Nxc4
themes: capture, exchange
text: |
  The knight is attacked, and `Nxc4` gives it for a bishop instead of spending a move on retreat.
