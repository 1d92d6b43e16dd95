title: Three ways to recapture
fen: 1k1r3r/1pp2pbp/5qp1/1NPp4/3Pn3/3BB1P1/PP3P1P/R2Q1bK1 w - - 0 16
game:
  white: Anand, Viswanathan
  black: Hübner, Robert
  event: Dortmund
  year: 1992
played: Bxf1
continued: |
  16...  Rhe8 17. Qa4 Qa6 18. Qb4 Qa8 19. a4 g5 20. a5 c6 21. Nc3 Nxc3 22. bxc3 h6 23. a6 f5 24. Bh3 Rf8
  25. a7+ Kc8 26. Qb1 g4 27. Bf1 Kd7 28. Bd3 Ke6 29. Bf4 Rf7 30. Qc2 Bf8 31. Qe2+ 1-0
themes: king walk, capture
text: |
  King, queen and bishop can all take on f1, and each wins the same material. The king's capture looks
  harmless, but f2 is attacked by queen and knight. After `16. Kxf1? Bh6` the bishop that guards it is in
  difficulties, since `17. Bxh6??` allows `17... Qxf2#`, and [White's advantage has
  vanished]{Kxf1 keeps the game level}.

  The queen has better things to do as well. With Black's a-pawn gone and a knight on b5, she belongs on
  a4. Anand therefore played **`16. Bxf1!`**, [with a winning position]{Bxf1 leaves White winning}, and
  after **`16... Rhe8 17. Qa4`** Hübner was reduced to offering queens with **`17... Qa6`**. Recapture
  with the piece that will be missed least.
notes:
  V: |
    Using the king brings a mark of {V.W}, and the queen would give up more squares than the bishop.
    {V picks Bxf1}, and {the engine agrees}.
  V2: |
    King walk disposes of one capture, and the other two are less than a point apart. {V2 picks Qxf1},
    chiefly because the bishop would be leaving the centre. No term knows about a4.
