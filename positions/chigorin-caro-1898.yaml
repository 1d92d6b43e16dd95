title: Leave the king where he stands
fen: rn2k2r/pp3ppp/6q1/1p2P3/3Q4/2P1KP2/P1P4P/R1B4R w kq - 0 16
game:
  white: Chigorin, Mikhail
  black: Caro, Horatio
  event: Vienna
  year: 1898
played: Ba3
continued: |
  16...  Nc6 17. Qd5 Qxc2 18. Rac1 Qf5 19. Rhe1 Rd8 20. Qxb5 a6 21. Qb1 Qg5+ 22. f4 Qg2 23. Bd6 Qh3+
  24. Ke4 f5+ 25. Kd5 Qg2+ 26. Kc4 b5+ 27. Kd3 Qf3+ 28. Kc2 Qf2+ 29. Kb3 Rc8 30. Rc2 Qxf4 31. Kb2 Na5
  32. Ka1 Qc4 33. e6 Nc6 34. Qd1 h5 35. Rg1 Rh7 36. Rxg7 1-0
themes: king walk, development
text: |
  A king on e3 at move sixteen makes anyone want to hurry him to safety. But he is tolerably placed
  behind his queen and pawns, and the way back is more dangerous than staying:
  `16. Kd2?` [loses]{Kd2 leaves White lost}, and [so does]{Ke2 leaves White lost} `16. Ke2?`.

  Chigorin turned to the opposing king. **`16. Ba3`** connects the rooks and, by covering f8, stops
  Black from castling short. It gives up a pawn, but after **`16... Nc6 17. Qd5 Qxc2 18. Rac1 Qf5
  19. Rhe1`** all his pieces were in play, and he went on to win. With best play [Black remains somewhat
  better]{Ba3 leaves White worse}, as he [also does]{Qe4 leaves White worse} after the solid `16. Qe4`. If
  your king cannot be made safe, see to it that your opponent has the same problem.
notes:
  V: |
    Development and {V.A(Ba3)} new squares nearly repay the pawn on c2, while the queen moves that guard
    it give up ground. {V picks Ba3} by {V(Ba3)} to {V(Qe4)}, and guarding c2 with the king scores
    {V(Kd2)}.
  V2: |
    No move in the table gains mobility like the bishop's, {V2.B(Ba3)} extra moves, but it is charged
    for a pawn. Three attacks on b5 finish above it, and {V2 picks c4}, [the weakest]{loss(c4) >
    loss(Rb1)} of them.
