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
  even be a gain: `36. Qxb8?? Qxd3` takes one straight back, and [White is lost]{Qxb8 leaves White lost}.

  The queen is doing better work where she stands, sealing the f-file and guarding h6. The black king
  has so little room that a pawn can finish him, and Gligorić ended the game with **`36. h4+!`**, which
  [mates in two]{h4+ mates in 2}. Check all three replies: `36... Kg6 37. Nf4#`, `36... Kg4 37. Qf4#` and
  `36... Kxh4 37. Qf4#`. To a formula the push is a move that forgets about the knight on d3. Pawn checks
  are the easiest to overlook, and against a king this far from home they are often the strongest.
notes:
  V: |
    {V picks Qxb8}, though it sees that a knight goes on each side. The pawn check is not even counted
    as safe, because the king can take on h4, and it scores {V(h4+)}.
  V2: |
    {V2 picks Qf4+}, which forks the king and the knight on b8 and leaves one reply. The pawn check is
    among the candidates, but none of the mates that follow is a capture, so resolved material never
    tries them.
editions:
  v3:
    title: Two loose knights
    task: |
      Gligorić is a rook and a knight down for two pawns, and each side has a loose knight. Should he take
      Black's, save his own, or do something else?
    candidates: h4+, Qxb8, Qf4+
    text: |
      The two loose knights draw {Φ} to the queenside, where `36. Qxb8?? Qxd3` merely swaps them and
      [leaves White lost]{Qxb8 leaves White lost}. The fork `36. Qf4+?` is not enough either, after
      `36... Kg6`.

      The warning is the black king, which stands on g5 with only three squares to go to. Gligorić played
      **`36. h4+!`**, and that ended the game, because [each of the three]{h4+ mates in 2} meets a mate:
      `36... Kg6 37. Nf4#`, `36... Kg4 37. Qf4#` or `36... Kxh4 37. Qf4#`.

      Two steps fail here. The pawn move ends in a quadrant that holds nothing loose. And had you listed
      it anyway, the score would have [charged it for the knight on d3]{S.M(h4+) = -3}, which Black never
      has time to take.
