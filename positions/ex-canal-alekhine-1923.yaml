title: A rook short of squares
fen: 4r1k1/1p1b2p1/1p1p1rq1/2pPp1p1/7R/P1P2P1P/1P1Q2PN/5R1K w - - 0 31
game:
  white: Canal, Esteban
  black: Alekhine, Alexander
  event: Turin
  year: 1923
played: Re4
themes: activity, centralisation
task: Save the rook.
solution: 31. Re4
text: |
  In the centre the rook is protected by a pawn and blockades e5, and [the position is
  balanced]{Re4 keeps the game level}. It looks equally safe after `31. Rc4`, but `31... Bb5` skewers it
  to its partner and [wins the exchange]{Rc4 loses the exchange}.
