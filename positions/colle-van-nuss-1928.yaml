title: Two rooks for a queen
fen: 2rrb1k1/ppq1bppp/4pn2/6B1/3P4/3BN3/PP2QPPP/2RR2K1 b - - 16 19
game:
  white: Colle, Edgar
  black: Van Nüss, Alfred
  event: Dortmund
  year: 1928
played: Qd7
themes: material, exchange
text: |
  A rook attacks the queen, and the habit of a lifetime says that she must move away. In the game she
  did, and after `19... Qd7 20. Rxc8 Qxc8` [the position is equal]{Qd7 keeps the game level}.

  Now do the sum. The rook on c1 is defended once, by its partner, and attacked twice, by the queen and
  the rook behind her. So **`19... Qxc1 20. Rxc1 Rxc1+`** gives a queen, worth {value(queen)}, for two
  rooks worth {value(rook)} each. The profit is real here: Black's king is safe, and after
  `21. Nf1 Rcc8` his rooks can gang up on the isolated d-pawn. [Black has the
  advantage]{Qxc1 leaves Black better}. Arithmetic has no feelings about the queen, and sometimes that
  is its strength.
notes:
  V: |
    The exchange on c1, counted to its end, gives *M* = {V.M(Qxc1)}. That and the bonus for taking a
    rook easily cover the squares lost, so {V picks Qxc1}.
  V2: |
    Two rooks for the queen [resolves to a pawn's profit]{V2.R(Qxc1) = 1}. That is just enough to beat
    `19... Qa5`, which scores for attacking a2 and the bishop on g5.
  Phi: |
    The count marks White's rook as loose too, and {Φ points to Q1 and Q3}, the two ends of the c-file.
  S: |
    Blocking on c6 gains {S.C(Bc6)} rings, worth {S(Bc6)}. The capture gives up a ring but makes a
    profit, so {S picks Qxc1} with {S(Qxc1)}.
