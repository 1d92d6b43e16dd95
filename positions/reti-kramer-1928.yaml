title: Count attackers and defenders
fen: r5k1/p4p1p/6p1/2PRP1b1/8/2R4P/5PP1/r1B3K1 w - - 3 36
game:
  white: Réti, Richard
  black: Krämer, Adolf
  event: Dortmund
  year: 1928
played: Rd1
continued: |
  36...  Rc8 37. Kf1 Bxc1 38. Rdxc1 Rxc1+ 39. Rxc1 Kf8 40. Ke2 Ke7 41. Kd3 Kd7 42. Kc4 Kc6 43. Ra1 Kb7
  44. Rd1 Rc7 45. Rd6 Kc8 46. c6 Re7 47. f4 g5 48. g3 Kc7 49. Kc5 a5 50. Kb5 h5 51. h4 gxh4 52. gxh4 a4
  53. Kxa4 1-0
themes: material, pin, defence
text: |
  The bishops face each other, but only one of them can capture, because White's is pinned to his king.
  It is attacked twice and defended once, so {Black threatens to win a piece}. Blocking with `36. f4` is
  expensive: `36... Bxf4 37. Rd1 Bxe5` [costs two pawns]{f4 loses two pawns}.

  Réti evened the numbers with **`36. Rd1`**. He keeps his extra pawn, although
  `36... Bxc1 37. Rdxc1 Rxc1+ 38. Rxc1 Kf8` should [hold the ending]{Rd1 keeps the game level}. Krämer
  chose **`36... Rc8`** and lost it. The engine [slightly prefers]{the engine prefers c6 to Rd1} the
  startling `36. c6 Bxc1 37. Kh2`, when Black's bishop is the one in a tangle and `37... Bb2 38. Rc2 Rc8
  39. Rxb2` returns the piece. At the board, the move you can count is a sensible choice.
notes:
  V: |
    A second defender brings *M* back to {V.M(Rd1)}, and {V picks Rd1}. The engine's move looks like the
    loss of a bishop and scores {V(c6)}, but missing it costs very little.
  V2: |
    The block on f4 scores best, as it attacks the bishop, but {the safety check rejects f4} and Réti's
    move takes its place. The engine's pawn push [fails the same test]{the safety check rejects c6}.
