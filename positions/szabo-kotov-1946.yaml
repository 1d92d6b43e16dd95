title: Leave the bishop, take the knight
fen: r1b2rk1/1p2qpp1/p1n2n1p/3p2N1/1PB5/P3P3/1BQ2PPb/R4R1K w - - 0 17
game:
  white: Szabó, László
  black: Kotov, Alexander
  year: 1946
played: Bxf6
continued: |
  17...  Bf5 18. Qxf5 g6 19. Qxg6+ fxg6 20. Bxd5+ Rf7 21. Bxe7 hxg5 22. Kxh2 Nxe7 23. Bxf7+ Kxf7 24. Rac1
  Nc6 25. Rfd1 Ke6 26. Rc5 Rh8+ 27. Kg3 Rh5 28. Rdd5 Ne7 29. Rxg5 Rh1 30. Rge5+ 1-0
themes: king walk, capture
text: |
  {White is a piece and a pawn down}, two more of his pieces are attacked, and a black bishop sits on h2
  waiting to be taken. The reflex `17. Kxh2??` walks into `17... Ng4+`, which uncovers the queen against
  g5. After `18. Kg1 Qxg5` [White is lost]{Kxh2 leaves White lost}.

  That same black knight is the only piece preventing mate on h7, so take it first.
  Szabó's **`17. Bxf6!`** [threatens mate]{Bxf6 threatens mate} and attacks the queen, and `17... Qxf6`
  allows `18. Qh7#`. Kotov tried **`17... Bf5`** and lost. The engine gives `17... hxg5`, when `18. Bxe7
  Nxe7 19. Kxh2` [collects the queen]{Bxf6 wins the queen} and then the bishop as well. A one-square count
  rates the two captures alike in material. Be wary of the one that puts your king within reach of a
  check.
notes:
  V: |
    Each capture takes a minor piece and leaves another hanging. The {V.W} for moving the king is what
    separates them, and {V picks Bxf6} without seeing either the mate or the check.
  V2: |
    {V2 picks Bxf6} as an even trade after which the captures [run in White's favour]{V2.R(Bxf6) > 0}.
    The threat of mate, which is the real point, [earns nothing]{V2.T(Bxf6) = 0}.
editions:
  v3:
    title: Three crowded quadrants
    task: |
      Szabó is a piece and a pawn down, and there are loose pieces in three of the four quadrants. Which
      capture should he make?
    candidates: Bxf6, Kxh2, Bxd5
    text: |
      This time the quadrants alone are to blame. Three of them hold a loose minor piece each, so the
      number of moves decides, and Black's kingside comes third. That leaves the obvious `17. Kxh2??`,
      when `17... Ng4+ 18. Kg1 Qxg5` [wins for Black]{Kxh2 leaves White lost}. Nor does `17. Bxd5?? hxg5`
      help.

      White's queen and knight both attack h7, and the knight on f6 is all that prevents mate there. Szabó
      took it with **`17. Bxf6!`**, attacking the queen as well. Now `17... Qxf6` allows `18. Qh7#`, and
      `17... hxg5 18. Bxe7` [loses the queen]{Bxf6 wins the queen}. Kotov blocked the diagonal with
      **`17... Bf5`**, but could not save the game.

      The score [would have chosen correctly]{S(Bxf6) > S(Kxh2)}, though only by a quarter of a pawn, if
      it had been allowed to see the move.
