title: A piece before a pawn
fen: rnbqkbnr/ppp2ppp/8/3P4/4pP2/2N5/PPPP2PP/R1BQKBNR b KQkq - 1 4
game:
  white: Schulten, John
  black: Morphy, Paul
  event: New York
  year: 1857
played: Nf6
themes: development
text: |
  Rather than chase the pawn on d5 at once, Morphy brings out a knight with `Nf6`.
