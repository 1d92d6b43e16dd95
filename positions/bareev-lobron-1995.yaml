title: Take or retreat?
fen: r3kb1r/pp3ppp/2n2n2/2P5/6b1/3P1NNP/PP3PP1/R1B1KB1R b KQkq - 0 12
game:
  white: Bareev, Evgeny
  black: Lobron, Eric
  event: Dortmund
  year: 1995
played: Bxf3
themes: capture, exchange
text: |
  Asked to declare itself, the bishop takes with `Bxf3` and spoils White's pawns.
