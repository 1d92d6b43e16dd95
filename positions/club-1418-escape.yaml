title: A knight that seems unable to move
fen: 2r1kb1r/p2q1ppp/1pN2n2/1Q1p1p2/2pP1B2/2P1P2P/PP3PP1/RN2K2R w KQk - 1 13
game:
  event: Rated 1418 against 1395, Lichess
  year: 2026
  result: 1-0
played: Nd2
continued: |
  13... Rxc6 14. Nf3 Re6 15. Qxd7+ Nxd7 16. Ne5 Nxe5 17. Bxe5 f6 18. Bf4 Bd6 19. Bxd6 Rxd6 20. O-O O-O 21.
  b3 b5 22. Rab1 a5 23. bxc4 bxc4 24. Rb7 Rdd8 25. Rfb1 f4 26. Kf1 g5 27. Ke2 fxe3 28. fxe3 f5 29. Kf3 f4
  30. exf4 Rxf4+ 31. Kg3 h5 32. Re7 Rdf8 33. Rbb7 h4+ 34. Kh2 Rf2 35. Rg7+ Kh8 36. Rh7+ Kg8 37. Rbg7# 1-0
themes: defence, pin
task: |
  Black's queen has come to d7, and the knight on c6 is attacked twice. It also stands between the queens. Is
  there any way to save it?
candidates: Nxa7, Nd2, Ne5
text: |
  {The queen on b5 is undefended}, so the natural retreat `13. Ne5?? Qxb5` loses her. Nothing can come to the
  knight's defence either. White gave it up, and developed with **`13. Nd2?`**. After **`13...
  Rxc6`** he had thrown away his extra piece.

  The second rule of the routine says to score every way of saving a loose piece, and a knight has at most eight moves. Go
  through them, asking each time whether the queen can be taken. There is one square from which the knight
  guards b5, and there is a pawn on it: `13. Nxa7!`. If `13... Qxb5 14. Nxb5`, the knight is home, and White
  is a pawn richer than before.

  Why not take the knight? The count thinks that Black can, since it ignores pins, and so it gives the move an
  *M* of {S.M(Nxa7)}. But with the knight gone from c6 it is the black queen that is pinned, against her king,
  and she cannot legally go to a7. Even with this error the move comes first, because a knight for a pawn is
  better than a knight for nothing.

  That is all that the score needs to do. It puts in front of you a move that you had not considered, and once
  you look at it you see more than the score does. White, as it happens, won the game anyway, with mate on
  move 37.
