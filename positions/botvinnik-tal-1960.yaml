title: Tal is a piece down
fen: 2r3k1/pp5p/3p2p1/3P1b2/3r1b2/1R5P/P3NPB1/2R1B1K1 b - - 0 29
game:
  white: Botvinnik, Mikhail
  black: Tal, Mikhail
  event: World Championship
  year: 1960
  result: 0-1
played: Rxc1
continued: |
  30. Nxd4 Rxe1+ 31. Bf1 Be4 32. Ne2 Be5 33. f4 Bf6 34. Rxb7 Bxd5 35. Rc7 Bxa2 36. Rxa7 Bc4
  37. Ra8+ Kf7 38. Ra7+ Ke6 39. Ra3 d5 40. Kf2 Bh4+ 41. Kg2 Kd6 42. Ng3 Bxg3 43. Bxc4 dxc4
  44. Kxg3 Kd5 45. Ra7 c3 46. Rc7 Kd4
themes: capture, exchange
task: |
  Tal sacrificed a knight eight moves ago, and is still a piece down. Find the loose pieces of both colours.
  Where must he look, and what should he play?
candidates: Rxc1, Bxc1, Rdc4
text: |
  White has just captured on e2, and his knight now has three jobs.
  {The knight on e2 attacks the rook on d4 and the bishop on f4}, and
  [it alone defends c1]{the knight on e2 is the only defender of c1}.

  Take them in turn. Black's rook on d4 is loose. His bishop is not, since that rook defends it. White's
  rook on c1 is attacked by both rook and bishop, so it is loose too. The two rooks stand in the same
  quadrant, Black's Q3, and together they make *U* = {Φ.U(Q3)}. The only other loose piece is the pawn on
  b7. You know where the move is, and now you must calculate.

  Saving the rook by `29... Rdc4?` leads to `30. Rxc4 Rxc4 31. Nxf4 Rxf4 32. Rxb7`, and White has kept his
  extra piece. So Black must capture on c1, and the rule of cheapest first suggests `29... Bxc1?`. But White
  need not take back. He plays `30. Nxd4`, each side has lost a rook, and [Black is
  lost]{Bxc1 leaves Black lost}.

  Tal took with the rook, **`29... Rxc1!`**, because {then the rook on c1 attacks the bishop on e1}.
  If White recaptures, `30. Nxc1`, then `30... Rd1!` attacks both knight and bishop, and one of them must
  fall. Botvinnik took the other rook, but after **`30. Nxd4 Rxe1+ 31. Bf1 Be4`** Tal had regained his piece
  with check, and {then Black is a pawn up}. His bishops were far too strong, and he won the ending.
