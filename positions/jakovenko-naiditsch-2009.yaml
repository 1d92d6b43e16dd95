title: A bishop in the way
fen: 6k1/1P4p1/5p2/3R1P2/5b2/1KBP3p/6r1/8 w - - 1 50
game:
  white: Jakovenko, Dmitry
  black: Naiditsch, Arkadij
  event: Dortmund
  year: 2009
played: Be5
themes: promotion, sacrifice
text: |
  With `Be5` White offers the bishop to break the diagonal that holds back his pawn.
