title: A knight under attack
fen: 2br1rk1/p4ppp/3P4/q1N5/1p6/1Pb3P1/5PBP/2RQ1RK1 w - - 1 26
game:
  white: Carlsen, Magnus
  black: Bruzon Batista, L.
  event: Mexico City
  year: 2012
played: Qd5
continued: |
  26... Bg4 27. h3 Be2 28. d7 Bxf1 29. Rxf1 g6 30. Rd1 Rb8 31. Bf1 Kh8 32. Bc4 Bf6 33. Re1 Qb6 34. Re3 a5
  35. Rf3 Bg7 36. h4 h5 37. Ne4 Qd4 38. Ng5 Qxd5 39. Bxd5 Bc3 40. Rxf7 1-0
themes: defence, centralisation
task: |
  The black queen attacks the knight on c5, which has several squares to go to. Is that the whole list?
candidates: Qd5, Ne4, Nb7
text: |
  `26. Ne4` centralises the knight and attacks the bishop, and `26. Nb7` forks queen and rook, though the
  bishop on c8 can take it. With `26. Na4` you would have three candidates and only one idea, which is to move
  the piece that is attacked.

  Carlsen guarded it with **`26. Qd5!`**. The knight stays where it controls d7, and the queen takes the best
  square on the board. {The game continued 26... Bg4 27. h3 Be2 28. d7}, with White giving a rook for a bishop
  to get the pawn to the seventh rank. He won on move 40.
