title: The knight finds its way out
fen: 2r3k1/1R4nN/6p1/4p2p/8/7P/2P2PPK/8 w - - 2 46
game:
  white: Adams, Michael
  black: Gelfand, Boris
  event: Dortmund
  year: 2006
played: Nf6+
themes: check
text: |
  With `Nf6+` the stranded knight returns, and a second check will bring it to the centre pawn.
