title: A bishop in the way
fen: 6k1/1P4p1/5p2/3R1P2/5b2/1KBP3p/6r1/8 w - - 1 50
game:
  white: Jakovenko, Dmitry
  black: Naiditsch, Arkadij
  event: Dortmund
  year: 2009
played: Be5
continued: |
  50...  h2 51. b8=Q+ Kh7 52. Bxf4 h1=Q 53. Rd8 Qd1+ 54. Kc4 Rc2+ 55. Kd4 Qa1+ 56. Kd5 Qa5+ 57. Ke4 Qe1+
  58. Be3 Qh1+ 59. Kd4 Qa1+ 60. Kd5 Qa5+ 61. Ke4 Qa4+ 62. d4 1-0
themes: promotion, sacrifice
text: |
  Both sides have a pawn close to promotion. White's is nearer, but the bishop on f4 watches b8 from a
  distance, while nothing at all is stopping the h-pawn. The natural `50. Rd8+? Kh7` does not shift that
  bishop, and [Black wins the race]{Rd8+ leaves White lost}.

  **`50. Be5!`** cuts the diagonal on a square where Black can capture in two ways. After `50... fxe5?`
  his own pawn blocks the line; after `50... Bxe5 51. Rxe5 fxe5` the bishop has gone. Either way White
  queens with check. Naiditsch preferred to run, but **`50... h2 51. b8=Q+ Kh7 52. Bxf4 h1=Q 53. Rd8`**
  [was winning for White]{Be5 leaves White winning}. Such an interference looks like a blunder to the
  count, since the piece is put there to be taken.
notes:
  V: |
    A safe check is worth {V.K} points whether or not it achieves anything, and {V picks Rd8+}. The
    bishop offer is booked at its face value, {V(Be5)}.
  V2: |
    {The scan misses Be5}, and the safety check would have refused it anyway. The rook check is credited
    with winning the bishop for the b-pawn; Black's own pawn, two steps from queening, lies over the
    horizon.
