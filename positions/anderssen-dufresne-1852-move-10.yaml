title: Enough pawns for now
fen: r1b1k1nr/pppp1ppp/2n3q1/b3P3/2B5/1QPp1N2/P4PPP/RNB1R1K1 b kq - 2 10
game:
  white: Anderssen, Adolf
  black: Dufresne, Jean
  event: Berlin
  year: 1852
played: Nge7
continued: |
  11. Ba3 b5 12. Qxb5 Rb8 13. Qa4 Bb6 14. Nbd2 Bb7 15. Ne4 Qf5 16. Bxd3 Qh5 17. Nf6+ gxf6 18. exf6 Rg8
  19. Rad1 Qxf3 20. Rxe7+ Nxe7 21. Qxd7+ Kxd7 22. Bf5+ Ke8 23. Bd7+ Kf8 24. Bxe7# 1-0
themes: development, defence
text: |
  The Evans Gambit has brought Black two pawns and the usual troubles. Queen and bishop are lined up
  against f7, a rook stands opposite his king, and only White's own pawn keeps the e-file shut. This is
  no moment to open it: `10... d6 11. exd6+` [is already fatal]{d6 leaves Black lost}.

  **`10... Nge7`** puts a piece in front of the king and clears the way for castling. The engine
  continues `11. Qd1 d2 12. Nbxd2 d5`, returning a pawn to get the other bishop out, [with balanced
  play]{Nge7 keeps the game level}. The knight could develop by `10... Nh6` as well, but there it leaves
  the file uncovered and stands in the line of White's dark-squared bishop. Gambit pawns are best spent
  on buying time to castle.
notes:
  V: |
    Both knight moves count as development. The one to e7 gains {V.A(Nge7)} squares and the one to the
    rim {V.A(Nh6)}, which is why {V picks Nge7}.
  V2: |
    Both knight moves gain the same mobility, and [the step towards the centre]{V2.C(Nge7) > V2.C(Nh6)}
    separates them. Pushing the d-pawn [is charged for allowing a check]{V2.X(d6) = 1}, which is just
    what is wrong with it.
editions:
  v3:
    title: Two pawns up in the Evans
    task: |
      Black has two extra pawns, and his king is still in the centre, opposite a rook. How should he develop?
    candidates: Nge7, Nh6, d5
    text: |
      Only White's own pawn keeps the e-file shut, so this is no time for `10... d5??`. It gains two rings,
      but [is charged a pawn]{S.M(d5) = -1}, and `11. exd6+` opens the file with [a winning attack]{d5 leaves
      Black lost}.

      Black needs to castle, and for that the king's knight must move. `10... Nh6?` has the attraction of
      guarding f7, at which queen and bishop are aiming. But f7 has two guards already, and the knight only
      travels from one edge to another. **`10... Nge7!`** comes in by a single ring, the smallest margin that
      the score can give. It also covers the king on the e-file and watches d5, and the engine thinks it
      [better by more than a pawn]{loss(Nh6) > 1}.

      Dufresne chose the right square and then never castled. You can see the result in {position
      anderssen-dufresne-1852-move-21}.
