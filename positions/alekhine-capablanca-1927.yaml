title: No need to move the king
fen: r1b2rk1/pp1n1ppp/2p1p3/3n4/1qBPN3/4PN2/PP3PPP/2RQK2R w K - 2 12
game:
  white: Alekhine, Alexander
  black: Capablanca, José Raúl
  event: World Championship
  year: 1927
played: Qd2
themes: king walk, defence
text: |
  Capablanca's queen gives check and attacks b2, so a good reply must deal with both. The knight blocks
  fail that test: {12. Ned2 loses a pawn} to `12... Qxb2`, and `12. Nc3` [is
  worse]{the engine prefers Ned2 to Nc3}, cutting off the rook's protection of the bishop on c4.
  `12. Ke2` gives up castling and [drops the pawn]{Ke2 loses a pawn} with check.

  That leaves **`12. Qd2`**, which guards b2 along the rank. White need not fear an exchange of queens,
  as he has more space and Black's bishop is still shut in on c8. If she withdraws, `12... Qe7 13. O-O`
  [gives him a pleasant pull]{Qd2 leaves White better}. A check often carries a second threat, and it is
  the second one that does the damage.
notes:
  V: |
    Only one reply holds the b-pawn, and {V picks Qd2}. The king move gains the most squares, but with
    the pawn and the penalty for walking it falls to {V(Ke2)}.
  V2: |
    Nothing needs scoring here, for `12. Qd2` is the one answer to the check that shows a pattern. It
    counts as a rescue, of the pawn on b2, and {the scan misses Ned2}.
  Phi: |
    The pawn at stake and all the blocks are on the queenside: {Φ points to Q1}.
  S: |
    Three pieces can go to d2. The knights would be retreating and leaving a pawn to be taken, so
    {S picks Qd2}.
