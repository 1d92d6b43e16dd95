title: Mate is worth more than a knight
fen: 1n3Q2/7q/p1P5/1n1P2kp/8/3N4/4r1PP/6K1 w - - 0 36
game:
  white: Gligorić, Svetozar
  black: Petrosian, Tigran
  event: Belgrade
  year: 1954
played: h4+
continued: 1-0
themes: mate, check
text: |
  White is a rook and a knight down for two pawns, so the loose knight on b8 is tempting. It would not
  even be a gain: `36. Qxb8 Qxd3` takes one straight back, and [White is lost]{Qxb8 leaves White lost}.

  The queen is doing better work where she stands, sealing the f-file and guarding h6. The black king
  has so little room that a pawn can finish him, and {36. h4+ mates in 2}. Check all three replies:
  `36... Kg6 37. Nf4#`, `36... Kg4 37. Qf4#` and `36... Kxh4 37. Qf4#`. To a formula the push is a move
  that forgets about the knight on d3. Pawn checks are the easiest to overlook, and against a king this
  far from home they are often the strongest.
notes:
  V: |
    {V picks Qxb8}, though it sees that a knight goes on each side. The pawn check is not even counted
    as safe, because the king can take on h4, and it scores {V(h4+)}.
  V2: |
    {V2 picks Qf4+}, which forks the king and the knight on b8 and leaves one reply. The pawn check is
    among the candidates, but none of the mates that follow is a capture, so resolved material never
    tries them.
  Phi: |
    Two loose knights make the queenside look urgent: {Φ points to Q3 and Q1}.
  S: |
    {S ties Qd8+ with h4+}, for one check is as good as another to it. The queen's is the one in view,
    and `36. Qd8+ Qe7` parries it.
