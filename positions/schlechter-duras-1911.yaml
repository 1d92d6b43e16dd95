title: Exchange the defender
fen: 6nk/ppn3pp/4b3/3pP1N1/8/1BPP4/P1P3PP/6K1 w - - 1 24
game:
  white: Schlechter, Carl
  black: Duras, Oldřich
  event: San Sebastián
  year: 1911
played: Nxe6
themes: capture, exchange
text: |
  The even trade `Nxe6` removes a guard of the pawn on d5.
