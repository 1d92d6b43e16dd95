title: Block the skewer
fen: r1b2rk1/ppp2ppp/3q1n2/4n3/1BB5/P3PP2/1PQ3PP/R3K1NR b KQ - 3 14
game:
  white: Vidmar, Milan
  black: Alekhine, Alexander
  event: San Remo
  year: 1930
played: c5
themes: material, defence
text: |
  White's bishop attacks the queen, and behind her on the same diagonal stands the rook on f8. Moving
  the queen therefore solves only half the problem. `14... Qd7 15. Bxf8 Kxf8` [loses the
  exchange]{Qd7 loses the exchange}, and although `14... Qb6 15. Bxf8 Qxe3+` picks up a pawn for it,
  Black would rather not pay at all.

  Alekhine closed the line with **`14... c5`**. The queen protects the pawn, and now it is the bishop
  that has to move. White can insert `15. Rd1 Qc6`, but after `16. Bd2 b5` his other bishop is pushed
  back too, his kingside is undeveloped, and [Black is clearly better]{c5 leaves Black better}. Against
  a skewer, a block saves both pieces at once, and a block with a pawn usually gains time.
notes:
  V: |
    Every queen retreat is charged the difference between rook and bishop, *M* = {V.M(Qd7)}. The pawn
    move costs nothing, and {V picks c5} with a total of {V(c5)}.
  V2: |
    The block is a rescue, a threat and a centre pawn move at once. Moving the queen still loses rook
    for bishop, which is enough for the safety check to [refuse]{the safety check rejects Qb6}
    `14... Qb6`.
  Phi: |
    An attacked queen and {Φ.N(Q1)} moves leave no doubt. {Φ points to Q1}.
  S: |
    The pawn gains only a ring, but it is the one candidate that keeps the rook, and {S picks c5}.
