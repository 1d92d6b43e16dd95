title: Karpov's queen collects
fen: r1bq3r/pp2kpp1/2p1pn1p/4P3/7Q/3B4/PPP2PPP/R1B1K2R b KQ - 0 13
game:
  white: Kamsky, Gata
  black: Karpov, Anatoly
  event: Dortmund
  year: 1993
played: Qa5+
themes: check, fork
text: |
  Karpov's king stands on e7 in the opening, his knight is pinned against it, and now a pawn attacks the
  knight. It looks like a disaster, and after an ordinary move it would be one: `13... Qd5 14. exf6+`
  [leaves Black a piece down]{Qd5 loses a piece}.

  The pawn on e5 has no protection, however, and there is one way to attack it without giving White time
  to capture. **`13... Qa5+`** checks along the diagonal and looks along the fifth rank. After
  `14. Bd2 Qxe5+ 15. Be3 b6` Black [has won a pawn]{Qa5+ wins a pawn}, though White's lead in
  development [keeps the balance]{Qa5+ keeps the game level}. Before you resign yourself to losing a
  pinned piece, see whether its attacker can be forked.
notes:
  V: |
    Every row of the table assumes that the knight is lost, with *M* = {V.M(Qa5+)}. Among moves that all
    look bad {V picks Qa5+}, because a safe check so often changes the facts.
  V2: |
    The two material terms disagree. On one square [the knight still looks lost]{V2.M(Qa5+) = -2};
    resolved material makes White answer the check first, takes on e5 and [comes out a pawn
    ahead]{V2.R(Qa5+) = 1}.
  Phi: |
    The trouble is on the kingside and the cure on the queenside. {Φ points to Q2 and Q1}, which covers
    both.
  S: |
    Centralising on d5 attacks the same pawn and gains {S.C(Qd5)} rings, but a check is worth more:
    {S prefers Qa5+ to Qd5}.
