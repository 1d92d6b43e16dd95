title: Pillsbury's pawn ending
fen: 8/7p/3kPp2/p2P2p1/1p2p1P1/4K3/P6P/8 w - - 0 35
game:
  white: Pillsbury, Harry
  black: Gunsberg, Isidor
  event: Hastings
  year: 1895
played: Kxe4
themes: material, pawn ending
text: |
  The king takes a pawn with `Kxe4` and stays just close enough to the queenside.
