title: A pawn that only looks defended
fen: 2r3k1/2r2pp1/p3p3/1p2P3/2nPp3/7R/PP2NP1P/1K1R4 b - - 3 28
game:
  white: Anand, Viswanathan
  black: Morozevich, Alexander
  event: Dortmund
  year: 2001
played: Nxb2
continued: 0-1
themes: fork, sacrifice
text: |
  Black has doubled rooks on the c-file and a splendid knight that happens to be standing in their way.
  He could improve slowly, and [would keep an edge]{a5 leaves Black better} with `28... a5`, though
  `29. Rc3` then brings a defender across.

  There is something quicker, for the knight on e2 is unprotected and c2 is within a rook's reach.
  Morozevich's **`28... Nxb2!`** [wins a pawn]{Nxb2 wins a pawn}, and it ended the game. It clears the
  file and draws the king on to the second rank, where `29. Kxb2 Rc2+ 30. Kb3 Rxe2` would regain the
  piece. The rook then attacks f2 as well, and [Black is winning]{Nxb2 leaves Black winning}. One attacker
  and one defender on b2 tell the count that the pawn is safe. A king makes a poor defender, though,
  because recapturing exposes him to checks.
notes:
  V: |
    A knight for a pawn gives the combination {V(Nxb2)}. With nothing else to go on, {V picks Rd8} for
    the squares it gains, undoubling the very rooks that make the tactic work.
  V2: |
    Resolved material stops when the king has recaptured, as the check on c2 takes nothing. So
    {the safety check rejects Nxb2}, and the pick is [a push of the e-pawn]{V2 picks e3} that [gives away
    much of the advantage]{loss(e3) > 2}.
