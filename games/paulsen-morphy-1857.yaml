title: Morphy's queen sacrifice
game:
  white: Paulsen, Louis
  black: Morphy, Paul
  event: New York
  year: 1857
  result: 0-1
diagrams: marked
moves: |
  1. e4 e5 2. Nf3 Nc6 3. Nc3 Nf6 4. Bb5 Bc5 5. O-O O-O 6. Nxe5 Re8 7. Nxc6 dxc6 8. Bc4 b5 9. Be2 Nxe4
  10. Nxe4 Rxe4 11. Bf3 Re6 12. c3? Qd3! 13. b4 Bb6 14. a4 bxa4 15. Qxa4 Bd7 16. Ra2? Rae8 17. Qa6 Qxf3!!
  18. gxf3 Rg6+ 19. Kh1 Bh3 20. Rd1? Bg2+ 21. Kg1 Bxf3+ 22. Kf1 Bg2+ 23. Kg1 Bh3+ 24. Kh1 Bxf2 25. Qf1 Bxf1
  26. Rxf1 Re2 27. Ra1 Rh6 28. d4 Be3 0-1
annotations:
  - after: 2. Nf3
    text: |
      Here is the first loose piece: {the knight on f3 attacks the pawn on e5}. Of the ways to guard it,
      `2... Nc6`, `2... Bd6` and `2... Qf6` [score the same]{S ties Nc6 with Qf6}. You need to know for yourself
      that the knight should come out first.
  - after: 5. O-O
    text: |
      Nothing is loose, so Black chooses as he always has. Castling earns no points, but
      [it leaves nothing to be taken]{S.M(O-O) = 0}, and that is all that the last rule asks.
  - after: 6. Nxe5
    text: |
      The knight is loose, and taking it has an *M* of {S.M(Nxe5)}. If you mean to play anything else, you must
      calculate. After `6... Nxe5 7. d4` the pawn forks knight and bishop, so the gain is only apparent. Morphy
      prefers to put a rook on the file.
  - after: 7. Nxc6
    text: |
      Black must recapture, and {S ties dxc6 with bxc6}. He takes with the pawn that frees his queen and bishop.
  - after: 8. Bc4
    scores: S
    candidates: Nxe4, b5, Be6
    caption: A loose pawn that must wait
    text: |
      Black is a pawn down, and {e4 is attacked twice and defended once}. The score tells him to take it, and
      the score is wrong. After `8... Nxe4? 9. Nxe4 Rxe4 10. Bxf7+! Kxf7 11. Qf3+` the queen forks king and
      rook. The count stops when the captures on e4 stop, and it knows nothing of a check two moves later.

      Before you take a pawn, look at the checks that your opponent will have when the exchange is over. Morphy
      first attacks the bishop.
  - after: 9. Be2
    text: |
      The pawn is still loose, and the bishop no longer looks at f7. Now {S picks Nxe4 from all moves}, and the
      recapture that follows needs no thought.
  - after: 11. Bf3
    scores: S
    candidates: Re6, Re8, Rh4
    caption: Two things to save
    text: |
      The rook is loose, so the second rule applies: score every way of saving it. The natural retreat is
      `11... Re8?`, but the bishop is also aiming through e4 at c6, and `12. Bxc6` would take a pawn and attack
      both rooks. The adventurous `11... Rh4?` leaves the same pawn. Only from e6 does the rook guard it, and
      {S picks Re6 from all moves}.
  - after: 12. c3
    scores: S
    candidates: Qd3, Bb7, Bb6
    caption: Nothing is loose
    text: |
      White wants to play `12... -- 13. d4`. With nothing loose, the choice of candidates is yours. Two bishop
      moves come to mind, one to develop and one to step out of the pawn's way. A third idea is to use the
      square that White's last move stopped guarding. On d3 the queen blocks the d-pawn, which shuts in the
      bishop on c1, which shuts in the rook.

      {Φ points to Q2 and Q1}, so a player who searched only two quadrants would never list this move. That is why
      the third rule says to rule none out. Once listed, it [has the highest score]{S(Qd3) > S(Bb7)} of the
      three, though the aimless `12... Qf6` [would score as much]{S(Qf6) = S(Qd3)}.
  - after: 13. b4
    text: |
      The bishop is loose. `13... Bd6` is playable, but it cuts the rook off from c6, and the count
      [charges it that pawn]{S.M(Bd6) = -1}. Of the other retreats {S ties Bb6 with Be7}, and Morphy keeps the bishop pointing at f2.
  - after: 15. Qxa4
    text: |
      Now {c6 is attacked twice and defended once}. The bishop can guard it from either side, and
      {S ties Bd7 with Bb7}. The score cannot see that `15... Bb7` would also keep the white queen out of a6,
      from where she could challenge Black's.
  - after: 16. Ra2
    text: |
      Paulsen misses his chance to play `16. Qa6`. Nothing is loose, and the method has nothing to say for
      Morphy's next move, which brings in his last piece and threatens to take the rook on f1, and
      then to mate on the back rank.
  - after: 17. Qa6
    scores: S
    candidates: Qxf3, Qxa6, Qf5
    caption: The score is no help
    text: |
      The black queen is loose. She can be exchanged or moved away, and either keeps *M* at zero. Taking the
      bishop gives a queen for a piece, and has an *M* of {S.M(Qxf3)}. It is the move that wins.

      No count will find it. The last rule does not forbid it, however: it says that you must first calculate why
      it is better. The recapture opens the g-file for a rook, both black bishops bear on the kingside, and
      White's queen, rook and bishop are on the far side of the board.
  - after: 18. gxf3
    text: |
      The rook's check is the right move, and {S picks Rg6+ from all moves}.
  - after: 19... Bh3
    text: |
      The score dislikes this step to the edge, but it threatens `20. -- Bg2+ 21. Kg1 Bxf3#`. Black had to see
      it before he gave up his queen.
  - after: 20. Rd1
    text: |
      White makes room for his king, but only `20. Qd3` held. The pawn on f2 is loose, but the check scores more than the capture, and
      {S picks Bg2+ from all moves}. It gives Morphy's next move too.
  - after: 22. Kf1
    text: |
      The rook on d1 is loose, and the score would [take it]{S picks Bxd1 from all moves}. There is more to be
      had. The quickest way is `22... Rg2! 23. Qd3 Rxf2+ 24. Kg1 Rg2+ 25. Kh1 Rg1#`, which both the score and
      Morphy pass over.
  - after: 23. Kg1
    scores: S
    candidates: Be4+, Bh3+, Bf3+
    caption: Which discovered check?
    text: |
      Every move of the bishop on g2 gives check, so the centre term decides. Of these three {S picks Be4+},
      and the check from d5 [would score as much]{S(Bd5+) = S(Be4+)}. By luck the pick is right:
      `23... Be4+! 24. Kf1 Bf5!` threatens a check on h3, and `25. Qe2 Bh3+ 26. Ke1 Rg1#` is mate.
      Morphy's choice wins more slowly.
  - after: 24... Bxf2
    text: |
      This takes a loose pawn and threatens `25. -- Bg2#`. White has to give back the queen.
  - after: 26. Rxf1
    text: |
      {Black is two pawns up}, and his bishop is loose. Either rook can guard it, and {S ties Re2 with Rf6}. Morphy
      chooses the seventh rank.
  - after: 28... Be3
    text: |
      White's last move uncovered an attack on the rook on h6, and the bishop blocks it. Paulsen resigned, since
      `29. Bxe3 Rhxh2+ 30. Kg1 Reg2#` is mate.
