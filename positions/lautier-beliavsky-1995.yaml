title: Two pawns to choose from
fen: 2q1rk2/r4p2/p4pQp/1pn5/2B5/4PN2/P4PPP/3R2K1 w - - 2 28
game:
  white: Lautier, Joël
  black: Beliavsky, Alexander
  event: Dortmund
  year: 1995
played: Qxh6+
themes: check, capture
text: |
  The queen can take either pawn, and `Qxh6+` leaves Black no time to take the bishop.
