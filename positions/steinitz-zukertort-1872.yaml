title: Do not step into the open
fen: 4r1k1/ppRQ3p/q5n1/8/3P4/1P3pP1/P7/5K1R w - - 3 32
game:
  white: Steinitz, Wilhelm
  black: Zukertort, Johannes
  event: London
  year: 1872
played: Rc4
continued: |
  32...  Re7 33. Qd5+ Kg7 34. Rh2 b5 35. Rc6 Qb7 36. Rxh7+ Kxh7 37. Qh5+ Kg8 38. Rxg6+ Rg7 39. Rh6 Kf8
  40. Rh8+ Ke7 41. Qe5+ Kf7 42. Qe8+ Kf6 43. Rh6+ Kf5 44. Qe5+ Kg4 45. Qf4# 1-0
themes: king walk, defence
text: |
  White has a rook for a knight, and his queen and rooks are poised to break in on h7. First there is a
  check to meet, and it is tempting to step aside and keep the attack intact. Both steps lose.
  {32. Kf2 allows mate} by `32... Qe2+ 33. Kg1 Qg2#`, and
  `32. Kg1? Re1+ 33. Kh2 Rxh1+ 34. Kxh1 Qf1+ 35. Kh2 Qg2#` takes only a little longer. The pawn on f3 is as
  good as a piece.

  Steinitz called a rook back from the attack with **`32. Rc4`**. Protected by the b-pawn, the rook keeps
  the black queen away from e2 and f1, and the rook on e8 is still hanging. After the game's
  **`32... Re7 33. Qd5+`** [White is winning]{Rc4 leaves White winning}. Moving the king ends one check;
  closing the line may end them all.
notes:
  V: |
    The formula sees no mate, and the king would even gain squares on f2. It is the {V.W} attached to a
    king move that saves White: {V picks Rc4}.
  V2: |
    A bad failure. Blocking a check is no pattern, so {the scan misses Rc4}, though it would score best.
    The king's step qualifies by attacking f3, and {the safety check passes Kf2} because the mate takes
    a second check.
editions:
  v3:
    title: Four legal moves
    task: |
      Steinitz is in check. Most of the loose material is in one quadrant: how many of his four legal moves
      end there? Put the quadrants in order, and choose.
    candidates: Rc4, Kf2, Kg1
    text: |
      White's queen attacks the rook on e8 and the pawn on h7, which makes {Φ.U(Q4)} points in Q4. But no
      legal move ends there, so that quadrant goes last. Q1 and Q3 have one move each, and a loose pawn
      each, on a2 and b7. The pawns lift them above Q2, where the two king moves end.

      Both king moves lose at once: `32. Kf2?? Qe2+ 33. Kg1 Qg2#`, or
      `32. Kg1?? Re1+ 33. Kh2 Rxh1+ 34. Kxh1 Qf1+ 35. Kh2 Qg2#`. The block in Q3 gives away the queen.
      Steinitz played the one in Q1, **`32. Rc4!`**, where [the b-pawn protects the
      rook]{then the pawn on b3 defends c4}. The black queen is shut out and [White is
      winning]{Rc4 leaves White winning}. After **`32... Re7 33. Qd5+`** he returned to the attack, and
      mated on move 45.
