title: Two knights, one of them attacked
fen: R5nk/4b2p/3N2p1/8/8/6PP/4BPK1/2r5 w - - 8 44
game:
  white: Van Wely, Loek
  black: Bacrot, Étienne
  event: Dortmund
  year: 2005
played: Bc4
continued: 44...  h5 45. Rxg8+ Kh7 46. Rc8 Bxd6 47. Bg8+ 1-0
themes: pin, quiet move
stars: 3
task: Must the knight move?
solution: 44. Bc4 h5 45. Rxg8+
text: |
  The knight on g8 is pinned and attacked twice, so [it falls]{Bc4 wins a piece}. White's own knight
  protects the bishop and cannot be taken, because of `44... Bxd6 45. Rxg8#`. Moving it, as the count
  suggests, [lets Black slip out]{loss(Nb5) > 3}.
