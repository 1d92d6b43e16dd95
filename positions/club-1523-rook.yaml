title: Both sides' loose pieces
fen: 1r4k1/5ppp/4p3/3p4/1pn2B2/p2KP2P/B4PP1/8 w - - 2 39
game:
  event: Rated 1523 against 1541, Lichess
  year: 2026
  result: 0-1
played: Bb3
continued: |
  39... Rb7 40. Kd4 Na5 41. Ba2 b3 42. Bb1 a2 0-1
themes: capture
task: |
  Black has put his rook behind the b-pawn, and means to push it. What is loose, on both sides?
candidates: Bxb8, Bb3, Bxc4
text: |
  White saw the threat and stopped it with **`39. Bb3??`**. He had not looked at the square on which the rook
  had landed. {The bishop on f4 attacks the rook on b8}, and after `39. Bxb8` the two bishops are more than a
  match for the knight and pawns.

  The knight is loose too, by the count, but `39. Bxc4?? dxc4+ 40. Kxc4` wins only a pawn and leaves Black his
  rook. As it was, the pawns came through, and {the game ended 39. Bb3 Rb7 40. Kd4 Na5 41. Ba2 b3 42. Bb1 a2
  0-1}.
