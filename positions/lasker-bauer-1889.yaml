title: Lasker's two bishops
fen: r4rk1/1b2bppp/ppq1p3/2ppB2n/5P2/1P1BP3/P1PPQ1PP/R4RK1 w - - 0 15
game:
  white: Lasker, Emanuel
  black: Bauer, Johann
  event: Amsterdam
  year: 1889
played: Bxh7+
continued: |
  15...  Kxh7 16. Qxh5+ Kg8 17. Bxg7 Kxg7 18. Qg4+ Kh7 19. Rf3 e5 20. Rh3+ Qh6 21. Rxh6+ Kxh6 22. Qd7 Bf6
  23. Qxb7 Kg7 24. Rf1 Rab8 25. Qd7 Rfd8 26. Qg4+ Kf8 27. fxe5 Bg7 28. e6 Rb7 29. Qg6 f6 30. Rxf6+ Bxf6
  31. Qxf6+ Ke8 32. Qh8+ Ke7 33. Qg7+ 1-0
themes: sacrifice, in-between move
text: |
  Black has just captured on h5, and anyone would take back. But `15. Qxh5?` [keeps the game level]{Qxh5
  keeps the game level} and no more, because `15... f5` shuts out the bishop on d3. Lasker saw that the
  knight would still be there a move later, and that he could take it with check.

  After **`15. Bxh7+!! Kxh7 16. Qxh5+ Kg8`** the second bishop follows the first:
  **`17. Bxg7! Kxg7 18. Qg4+ Kh7 19. Rf3`**, and to stop mate on the h-file Black must part with his queen by
  **`19... e5 20. Rh3+ Qh6`**. [White is winning]{Bxh7+ leaves White winning}, though a one-square count
  sees only a bishop given for a pawn. Before an automatic recapture, spend ten seconds on your checks.
notes:
  V: |
    Material decides, and decides wrongly: {V picks Qxh5} with {V(Qxh5)}, while the winning move scores
    {V(Bxh7+)}. A check earns nothing here unless the checking piece is safe.
  V2: |
    Resolved material sees that the knight can still be taken after the check, and [credits a pawn
    gained]{V2.R(Bxh7+) = 1}. That cannot compete with a whole piece, so {V2 picks Qxh5}; the second
    sacrifice is out of sight.
editions:
  v3:
    title: A knight on h5
    task: |
      Bauer has just captured on h5, and Lasker is a knight down. Should he take back at once?
    candidates: Bxh7+, Qxh5, Bxg7
    text: |
      The first three steps do their job. The loose knight [puts Black's kingside first]{Φ points to Q4},
      and anyone who lists the captures there will have the right move among his candidates. It is the
      score that fails. It gives {S(Qxh5)} to the recapture and {S(Bxh7+)} to the move that wins.

      After `15. Qxh5?` White threatens mate on h7, but `15... f5` shuts out the bishop on d3 and [the
      game is level]{Qxh5 keeps the game level}. Starting with the other bishop is worse, since `15. Bxg7?
      Nxg7` lets the knight escape.

      What should make White pause is that Black's queen is far away, and both white bishops bear on the
      pawns in front of his king. Besides, the recapture need not be lost by waiting. If the king can be
      drawn to h7, the queen will take on h5 with check.

      Lasker played **`15. Bxh7+!! Kxh7 16. Qxh5+ Kg8`**, and then gave the second bishop with
      **`17. Bxg7!`**, which [threatens mate]{17. Bxg7 threatens mate} on h8. After **`17... Kxg7
      18. Qg4+`** the king has no pawn to hide behind. He cannot run, because `18... Kf6 19. Qg5#` is
      mate, so Bauer went **`18... Kh7`**. Now came a quiet move, **`19. Rf3`**,
      heading for h3.

      Black can stop the mate only by giving up his queen. He opened the sixth rank for her with
      **`19... e5`**, and {the game went 20. Rh3+ Qh6 21. Rxh6+ Kxh6}.

      If that were all, the sacrifice would have achieved little, for Black has a rook and two bishops for
      the queen and two pawns. But **`22. Qd7!`** forks the bishops. After **`22... Bf6 23. Qxb7`** [White
      is winning]{then White is winning}, and Lasker duly won. The move that justifies the whole idea
      comes seven moves after the diagram, and the count looks at one.
