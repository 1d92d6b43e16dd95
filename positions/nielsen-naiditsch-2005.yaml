title: Meet a check with an offer
fen: 2r2rk1/pp4pp/1n2p3/n2q1p1Q/3N4/2P3P1/P3PPKP/R1BR4 w - - 2 20
game:
  white: Nielsen, Peter Heine
  black: Naiditsch, Arkadij
  event: Dortmund
  year: 2005
played: Qf3
themes: king walk, defence
text: |
  The check comes down the long diagonal, which White's light-squared bishop is no longer there to
  guard. The worst answer is `20. Kf1 Qh1#`, and the sensible ones need comparing. `20. Kg1` is safe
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
  Phi: |
    Every legal move ends in the king's own quarter of the board, and {Φ points to Q2}.
  S: |
    Queen and e-pawn both gain {S.C(Qf3)} rings. The pawn push has *M* = {S.M(e4)} and the queen move
    loses nothing, so {S picks Qf3}.
