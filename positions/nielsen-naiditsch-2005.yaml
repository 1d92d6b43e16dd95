title: Meet a check with an offer
fen: 2r2rk1/pp4pp/1n2p3/n2q1p1Q/3N4/2P3P1/P3PPKP/R1BR4 w - - 2 20
game:
  white: Nielsen, Peter Heine
  black: Naiditsch, Arkadij
  event: Dortmund
  year: 2005
played: Qf3
continued: |
  20...  Rfe8 21. Qxd5 Nxd5 22. Nb5 Nc4 23. Rd4 a6 24. Na3 Nxa3 25. Bxa3 Rxc3 26. Bd6 Rc2 27. Kf1 Rec8
  28. a4 Rc1+ 29. Rxc1 Rxc1+ 30. Kg2 Kf7 31. e4 fxe4 32. Rxe4 b5 33. axb5 axb5 34. Re2 b4 35. Ra2 b3
  36. Ra7+ Kf6 37. Rb7 Rc6 38. Ba3 Rb6 39. Bb2+ e5 40. Rd7 Rb5 41. Kf3 Nb6 42. Rb7 h5 43. Ke2 Kf5 44. h4
  Ke4 45. f3+ Kd5 46. Kd3 g6 47. Rb8 Ke6 48. g4 Kd5 49. Rb7 hxg4 50. fxg4 e4+ 51. Ke2 Rc5 52. Rxb6 Rc2+
  53. Ke3 Rxb2 54. Rxg6 Rb1 55. Rg5+ Ke6 56. Rb5 b2 57. Kd2 e3+ 58. Kc2 e2 0-1
themes: king walk, defence
text: |
  The check comes down the long diagonal, which White's light-squared bishop is no longer there to
  guard. The worst answer is `20. Kf1?? Qh1#`, and the sensible ones need comparing. `20. Kg1` is safe
  enough, but leaves the black queen in command of the centre and c3 still attacked by the rook.
  `20. f3` cuts White's own queen off from home.

  **`20. Qf3`** brings her back from the edge to do the missing bishop's job. She blocks the check,
  guards c3 along the rank and challenges Black's best piece. If Black avoids the exchange with
  `20... Qd7`, then `21. e4` frees White's game and [keeps the balance]{Qf3 keeps the game level}.
  Before moving your king out of check, see whether an interposition can improve a piece.
notes:
  V: |
    Every other answer either hangs a piece or leaves the c-pawn loose, and the king moves are penalised
    on top of that. {V picks Qf3} with a modest {V(Qf3)}.
  V2: |
    {The scan keeps Qf3} as a rescue, since it guards c3 as well as blocking. The only other candidate,
    `20. e4`, [loses a pawn by the count]{V2.R(e4) = -1}, and the king moves are never scored.
editions:
  v3:
    title: Check on the long diagonal
    task: |
      White is in check. Before you choose a way out, see what else is attacked.
    candidates: Qf3, Kg1, e4
    text: |
      A check takes up all one's attention, and it is easy to miss that {the rook on c8 attacks c3}. That pawn
      will still be loose after `20. Kg1`, so the king move has an *M* of {S.M(Kg1)}. It is playable, but
      leaves White on the defensive. Blocking with `20. e4?` simply puts a pawn where `20... Qxe4+` can take
      it.

      Nielsen found a block that does more. **`20. Qf3!`** brings the queen back from the edge, and along the
      third rank [she guards c3]{S.M(Qf3) = 0}. [The position is about level]{Qf3 keeps the game level},
      though he went on to lose a long ending.
