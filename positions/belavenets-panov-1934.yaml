title: Two ways to take a queen
fen: 2r1r1k1/pp3Qpp/6b1/6B1/2P1n1P1/5p1P/P1P2P2/R3RBK1 b - - 0 22
game:
  white: Belavenets, Sergey
  black: Panov, Vasily
  event: Leningrad
  year: 1934
played: Bxf7
continued: |
  23. Be3 Bxc4 24. Bxc4+ Rxc4 25. Bxa7 h5 26. gxh5 Re5 27. Be3 Nc3 28. Kh2 Ne2 29. Bb6 Rxh5 30. Bd8 Rg4
  31. Rg1 Nxg1 32. Rxg1 Rxg1 33. Kxg1 Rxh3 34. c3 Kf7 35. a4 Ke6 36. a5 Kd5 37. Bb6 g5 38. Be3 g4 39. Bb6
  Rh5 40. Bd4 Ke4 41. Bf6 Kd3 42. Bd4 Ke2 43. Bb6 Rh3 0-1
themes: king walk, capture
text: |
  King or bishop? One of them must take the queen. With an ending in sight it seems right to use the
  king, who will want to come forward anyway. But after `22... Kxf7?! 23. Be3` Black is still a pawn down
  against the two bishops, and [has the worse of it]{Kxf7 leaves Black worse}.

  **`22... Bxf7`** recaptures with a threat. From f7 the bishop joins the rook in attacking c4, and
  White's own bishop on g5 is hanging, so he cannot attend to everything. After **`23. Be3 Bxc4`** [the game
  is level]{Bxf7 keeps the game level}. Even a forced recapture is a move, and it pays to ask what each
  piece would do next from the square.
notes:
  V: |
    Four rooks and four minor pieces are still too many for an endgame, so the king's capture carries a
    term of {V.W}. That tips it: {V picks Bxf7}, {V(Bxf7)} to {V(Kxf7)}.
  V2: |
    A queen is a queen whoever takes her, so the large terms cancel. What decides is the {V2.W} for
    moving the king before the endgame, and {V2 picks Bxf7}.
editions:
  v3:
    task: |
      Black is about to take the queen on f7. Should he use the king or the bishop?
    candidates: Bxf7, Kxf7
    text: |
      This time the rings mislead. The king steps in from the edge while the bishop stays in its ring, so the
      score [prefers the king]{S.C decides for Kxf7 over Bxf7}. With the queens off that seems reasonable. But
      `22... Kxf7?!` threatens nothing new, and after `23. Be3` Black is [a pawn down against two
      bishops]{Kxf7 leaves Black worse}.

      **`22... Bxf7!`** joins the rook in attacking c4. White's bishop on g5 is loose as well, and he cannot
      attend to both. After **`23. Be3 Bxc4`** Panov had his pawn back, with [a level game]{Bxf7 keeps the
      game level} that he later won.

      The score has no term for a threat, and here a threat was worth much more than the one ring by which the
      king's move led.
