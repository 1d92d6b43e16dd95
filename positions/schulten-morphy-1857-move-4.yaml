title: A piece before a pawn
fen: rnbqkbnr/ppp2ppp/8/3P4/4pP2/2N5/PPPP2PP/R1BQKBNR b KQkq - 1 4
game:
  white: Schulten, John
  black: Morphy, Paul
  event: New York
  year: 1857
played: Nf6
continued: |
  5. d3 Bb4 6. Bd2 e3 7. Bxe3 O-O 8. Bd2 Bxc3 9. bxc3 Re8+ 10. Be2 Bg4 11. c4 c6 12. dxc6 Nxc6 13. Kf1
  Rxe2 14. Nxe2 Nd4 15. Qb1 Bxe2+ 16. Kf2 Ng4+ 17. Kg1 Nf3+ 18. gxf3 Qd4+ 19. Kg2 Qf2+ 20. Kh3 Qxf3+
  21. Kh4 Ne3 22. Rg1 Nf5+ 23. Kg5 Qh5# 0-1
themes: development
text: |
  In the Falkbeer Counter-Gambit Black gives up his d-pawn to plant another on e4, where it denies
  White's king's knight its best square. That pawn is the whole of his compensation, and White has just
  attacked it. An active move that forgets this, `4... Bc5`, [is punished]{Bc5 leaves Black worse} by
  `5. Nxe4`.

  There are several ways to protect it. `4... Qe7` shuts in the bishop, and `4... Bf5` offers a target
  to `5. Nge2 Nd7 6. Nd4`. Morphy's **`4... Nf6`** defends e4, attacks d5 a second time and brings
  castling nearer; [a pawn down, Black stands no worse]{Nf6 keeps the game level}. Here the old advice
  to develop knights before bishops has a concrete reason behind it.
notes:
  V: |
    Knight and bishop can each develop while guarding the pawn. The knight gains {V.A(Nf6)} squares to
    the bishop's {V.A(Bf5)}, so {V picks Nf6}.
  V2: |
    A check that attacks f4 and leaves {V2.O(Qh4+)} safe replies is irresistible, and {V2 picks Qh4+}.
    One of those replies is `5. g3`, which sends the queen back. The score counts answers without asking
    how good they are.
editions:
  v3:
    title: Four moves into a gambit
    task: |
      Morphy has given up his d-pawn in a King's Gambit, and White has just brought out a knight. How should
      Black go on?
    candidates: Nf6, Bc5, Qe7
    text: |
      The pawn on e4 is all that Black has to show for his gambit. It keeps White's king's knight from f3, and
      now {the knight on c3 attacks e4}.

      The inviting move is `4... Bc5?`, on the diagonal that White's f-pawn has opened. It comes just as far
      towards the centre as the knight does, so [only the material term]{S.M decides for Nf6 over Bc5} tells
      the two apart. After `5. Nxe4` a second pawn has gone and the bishop is attacked. `4... Qe7?!` holds the
      pawn, but shuts in that bishop and takes the queen's eye off d5.

      Morphy played **`4... Nf6`**, which guards e4 and attacks d5 a second time. He is a pawn down and
      [stands no worse]{Nf6 keeps the game level}. Two moves later he gave up the e-pawn after all, by choice,
      to open the file: **`5. d3 Bb4 6. Bd2 e3`**. What came of that is in {position
      schulten-morphy-1857-move-13}.
