title: The question to the bishop
fen: rnbq1rk1/pppp1ppp/4pn2/8/1bPP4/P1N5/1PQ1PPPP/R1B1KBNR b KQ - 0 5
game:
  white: Carlsen, Magnus
  black: Pelletier, Yannick
  event: Biel
  year: 2007
played: Bxc3+
themes: capture, exchange
text: |
  The exchange `Bxc3+` loses no time and keeps a grip on e4.
