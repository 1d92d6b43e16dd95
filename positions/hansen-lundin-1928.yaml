title: A check is not a plan
fen: rn2kb1r/ppp2ppp/8/3q4/3P1pb1/5N2/PPP3PP/R1BQKB1R w KQkq - 1 8
game:
  white: Hansen, O.
  black: Lundin, Erik
  event: Oslo
  year: 1928
played: Bxf4
themes: development, capture
text: |
  The check `Qe2+` blocks a bishop, while `Bxf4` develops one and takes back the pawn.
