title: A bishop in ambush
fen: r3r1k1/1p3p1p/2b1p1p1/p2nP3/3PQ2q/P7/1PBB2PP/R4R1K b - - 0 22
game:
  event: Rated 1683 against 1719, Lichess
  year: 2026
  result: 1-0
played: Nb4
continued: |
  23. Qxh4 Nxc2 24. Bc3 Ne3 25. Rf2 Nf5 26. Qf6 b5 27. Rxf5 exf5 28. Qxc6 1-0
themes: defence, exchange
task: |
  White has just taken on e5 with his f-pawn. Black's bishop is lined up behind his knight, against the white
  queen. Is this the moment to use it?
candidates: Qxe4, Nb4, Qe7
text: |
  Any move of the knight uncovers an attack on the queen, and **`22... Nb4??`** hits the bishop on c2 as well.
  Black played it, and White replied **`23. Qxh4`**.

  The pawn that went to e5 had been standing between the queens. Now {the queen on e4 attacks the queen on
  h4}, and {the queen on h4 is undefended}. She must be exchanged or moved before anything else is considered.
  The retreat `22... Qe7` leaves White with good prospects on the dark squares. After `22... Qxe4 23. Bxe4
  Ne7` there is no attack to fear, and White's pawn on d4 is weak.
