title: A retreat that guards a pawn
fen: 6k1/2p1bp1p/2p1b1p1/r1P1P3/1P1RB3/7P/1BK3P1/8 b - - 0 32
game:
  white: Kasparov, Garry
  black: Piket, Jeroen
  event: Dortmund
  year: 1992
played: Ra6
themes: material, defence
text: |
  The rook has to move, and `Ra6` also looks after the attacked pawn on c6.
