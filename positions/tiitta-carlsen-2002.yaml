title: Checking towards a pawn ending
fen: 1k1q4/1p3K2/p7/5Q2/8/7P/P7/8 w - - 0 41
game:
  white: Tiitta, S.
  black: Carlsen, Magnus
  event: Helsinki
  year: 2002
played: Qe5+
themes: check, exchange
text: |
  The centralising `Qe5+` prepares to force the queens off.
