title: Open the game for the bishops
fen: 8/1pnn4/p2k2p1/P2Ppp2/1P2P1BP/3KB3/8/8 w - - 0 54
game:
  white: Flohr, Salo
  black: Botvinnik, Mikhail
  event: Match
  year: 1933
played: exf5
themes: capture, exchange
text: |
  The pawn trade `exf5` gives White's two bishops something to aim at.
