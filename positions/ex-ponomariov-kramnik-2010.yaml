title: Something is loose
fen: 2r5/p2nbk1p/Np6/8/5p2/6P1/PP2PP1P/3R2K1 w - - 0 25
game:
  white: Ponomariov, Ruslan
  black: Kramnik, Vladimir
  event: Dortmund
  year: 2010
played: Rxd7
continued: |
  25...  Rc2 26. Nb4 Rxb2 27. Nc6 Rxe2 28. Rxa7 f3 29. h4 h5 30. Rxe7+ Rxe7 31. Nxe7 Kxe7 32. g4 hxg4
  33. Kh2 Ke6 34. Kg3 Kf5 35. a4 Ke4 36. Kxg4 1-0
themes: material, capture
stars: 1
task: Is it safe to be greedy?
solution: 25. Rxd7 Ke6 26. Rxa7
text: |
  Greed is safe here. Nothing protects the knight, and when the king attacks the rook, it moves on with
  another capture and guards a6. [White is winning]{Rxd7 leaves White winning}. Settling for the pawn
  with `25. gxf4? Nf6` leaves him a piece down and [in trouble]{gxf4 leaves White worse}.
editions:
  v3:
    ask: scores, choice
    candidates: Rxd7, gxf4, Kg2
