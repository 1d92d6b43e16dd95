title: Something is loose
fen: 2r5/p2nbk1p/Np6/8/5p2/6P1/PP2PP1P/3R2K1 w - - 0 25
game:
  white: Ponomariov, Ruslan
  black: Kramnik, Vladimir
  event: Dortmund
  year: 2010
played: Rxd7
themes: material, capture
task: Is it safe to be greedy?
solution: 25. Rxd7 Ke6 26. Rxa7
text: |
  Greed is safe here. Nothing protects the knight, and when the king attacks the rook, it moves on with
  another capture and guards a6. [White is winning]{Rxd7 leaves White winning}. Settling for the pawn
  with `25. gxf4 Nf6` leaves him a piece down and [in trouble]{gxf4 leaves White worse}.
