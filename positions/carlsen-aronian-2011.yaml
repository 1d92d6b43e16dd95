title: The smaller capture
fen: 8/4bnk1/5pp1/4p3/p2B3P/Pp4Pb/8/2R1R1K1 b - - 0 49
game:
  white: Carlsen, Magnus
  black: Aronian, Levon
  event: Moscow
  year: 2011
played: Bxa3
themes: material, capture, promotion
text: |
  A pawn can take a bishop, or a bishop can take a pawn. The bigger prize is an illusion, since the pawn
  on e5 is all that stands between White's rook and the unguarded bishop on e7. `49... exd4 50. Rxe7` is
  only a trade, and it lets the rooks in: after `50... Kf8 51. Rb7` [Black is
  losing]{exd4 leaves Black lost}.

  Aronian played **`49... Bxa3`**. His bishop leaves the dangerous file, attacks a rook and removes the
  last obstacle to the queenside pawns, while White's bishop still hangs. After
  `50. Bc5 Bxc5+ 51. Rxc5 b2 52. Rb5 a3` the two passed pawns are more than the rooks can manage, and
  [Black wins]{Bxa3 leaves Black winning}.
notes:
  V: |
    The material term looks at the whole board after the move, so it notices e7. Taking the bishop gives
    *M* = {V.M(exd4)} and taking the pawn *M* = {V.M(Bxa3)}, and {V picks Bxa3}.
  V2: |
    Taking the bishop [resolves to no gain]{V2.R(exd4) <= 0}, since e7 falls in return. The capture on
    a3 keeps its pawn and adds {V2.T} for attacking the rook on c1.
  Phi: |
    Both targets stand in the same quadrant, making *U* = {Φ.U(Q3)}, and {Φ points to Q3}.
  S: |
    A pawn taken on the edge just beats a bishop brought two rings inwards. {S picks Bxa3} by {S(Bxa3)}
    to {S(Bf5)}.
