title: A check is not a plan
fen: rn2kb1r/ppp2ppp/8/3q4/3P1pb1/5N2/PPP3PP/R1BQKB1R w KQkq - 1 8
game:
  white: Hansen, O.
  black: Lundin, Erik
  event: Oslo
  year: 1928
played: Bxf4
continued: |
  8...  Nc6 9. Be2 O-O-O 10. c3 Qe4 11. Qd2 Rxd4 12. Nxd4 Nxd4 13. cxd4 Bb4 14. Kf2 Bxd2 15. Bxg4+ f5
  16. Bxd2 fxg4 17. Rhe1 Qxd4+ 18. Be3 Qxb2+ 19. Kf1 Re8 0-1
themes: development, capture
text: |
  The e-file is open, neither king has castled, and White can give a check that nothing can punish on the
  spot. It is worth asking what `8. Qe2+?!` achieves. Black replies `8... Be7`, a developing move, while the
  queen now stands in the way of her own bishop. The engine finds nothing better than
  `9. Qb5+ Qxb5 10. Bxb5+ c6`, when Black still has the gambit pawn and [the better
  ending]{Qe2+ leaves White worse}.

  **`8. Bxf4`** takes the pawn back, brings out a piece and looks at c7. The game went
  **`8... Nc6 9. Be2`**; after the engine's `8... Nd7 9. Bd3 O-O-O 10. O-O` both armies are mobilised and
  [chances are even]{Bxf4 keeps the game level}. A check that your opponent can answer with a useful move is
  a tempo for him.
notes:
  V: |
    The check scores a dangerous {V(Qe2+)}, since the queen also gains many squares. Pawn, capture and
    new squares together would not beat that; it takes the {V.D} points for development before
    {V picks Bxf4}.
  V2: |
    Black has only {V2.O(Qe2+)} safe replies to the check, and that brings it close. The capture stays
    ahead because it also attacks c7 and adds {V2.B(Bxf4)} to White's mobility.
editions:
  v3:
    title: An open e-file
    task: |
      White is a pawn down in a King's Gambit, and neither king has castled. Choose a move.
    candidates: Bxf4, Qe2+, Be2
    text: |
      **`8. Bxf4`** takes the pawn back and brings out a piece, [with even chances]{Bxf4 keeps the game
      level}. The quiet `8. Be2?!` has an *M* of zero and is left well behind.

      The check is another matter. `8. Qe2+?!` takes nothing, yet the bonus for checking brings it [exactly
      level]{S ties Bxf4 with Qe2+} with the capture, and you must break the tie yourself. Play the reply in
      your head. After `8... Be7` Black has developed a piece, White's queen blocks her own bishop, and the
      pawn is still missing, so [Black stands better]{Qe2+ leaves White worse}. The next chapter explains why
      a check gets so large a bonus, and when to distrust it.
