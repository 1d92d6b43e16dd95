title: The question to the bishop
fen: rnbq1rk1/pppp1ppp/4pn2/8/1bPP4/P1N5/1PQ1PPPP/R1B1KBNR b KQ - 0 5
game:
  white: Carlsen, Magnus
  black: Pelletier, Yannick
  event: Biel
  year: 2007
played: Bxc3+
themes: capture, exchange
task: What should the bishop do?
solution: 5... Bxc3+ 6. Qxc3 b6
text: |
  The exchange costs no time and removes the knight that was fighting for e4. Black's other bishop will
  take up that fight from b7. After `5... Be7 6. e4` White has the whole centre and [the better
  game]{Be7 leaves Black worse}.
