title: The Evergreen finish
fen: 1r2k1r1/pbppnp1p/1b3P2/8/Q7/B1PB1q2/P4PPP/3R2K1 w - - 0 21
game:
  white: Anderssen, Adolf
  black: Dufresne, Jean
  event: Berlin
  year: 1852
played: Qxd7+
continued: 21...  Kxd7 22. Bf5+ Ke8 23. Bd7+ Kf8 24. Bxe7# 1-0
themes: mate, sacrifice, discovered attack
text: |
  Dufresne's queen seems to be hanging, but the pawn on g2 is pinned, and {Black threatens mate} on that
  very square. There is no time for `21. Bxe7?? Qxg2#`. Every white move from here on must be a check.

  Anderssen had them ready: **`21. Qxd7+!!`** [mates in four]{Qxd7+ mates in 4}. The sacrifice pulls the
  king on to the file of the rook, and after **`21... Kxd7 22. Bf5+`** he is in double check, so that nothing
  can be captured or interposed. If `22... Kc6`, then `23. Bd7#`; instead {the game ended 22... Ke8
  23. Bd7+ Kf8 24. Bxe7#}. By the count White has merely thrown away a queen for a pawn. With a rook
  hidden behind a bishop, ask how the enemy king might be brought in front of them.
notes:
  V: |
    A knight is on offer and {V picks Bxe7}, with {V(Bxe7)} points. It expects the reply to cost one
    pawn, and so it does: the pawn on g2, with mate.
  V2: |
    {V2 picks Qxd7+} without seeing the combination. Resolved material finds the mate on g2 after either
    capture on e7, and losing a queen is cheaper. Every candidate fails the safety check, so the top
    score stands.
editions:
  v3:
    task: |
      This is the finish of the Evergreen Game. Anderssen is a rook and a knight down, and by the count
      both the black queen and the knight on e7 are loose. What does Black threaten, and what can White do
      about it?
    candidates: Qxd7+, Bxe7, Be4
    text: |
      The count goes wrong before the method has even started. It lists the black queen as loose, but {the
      pawn on g2 is pinned} by the rook on g8 and cannot take her. It also lists that pawn, at a price of
      one, when the truth is that {Black threatens mate} there.

      So the method looks at the two kingside quadrants and finds a knight to take. It expects
      `21. Bxe7??` to win three pawns' worth and cost one, and so it does: `21... Qxg2#`. A player who has
      noticed the threat may try to block the long diagonal with `21. Be4?`, but `21... Rxg2+ 22. Kh1 Rg3+
      23. Bxf3 Bxf3#` is no improvement. There is no defence.

      That is the warning, and it makes the search easy. If every quiet move is mated, White must give
      check, and he has exactly one. It ends in the quadrant that {Φ} ranks last, and it [gives a queen
      for a pawn]{S.M(Qxd7+) = -8}, so that the score would throw it out even if the quadrants let it in.

      Anderssen played **`21. Qxd7+!!`**. The point of **`21... Kxd7`** is that the king now stands on the
      file of the rook on d1, with only a white bishop in between. That bishop moved away with
      **`22. Bf5+`**, a double check. Black's queen attacks both the bishop and the rook,
      but she cannot take two pieces at once, and so the king has to move.

      If it comes forward, `22... Kc6 23. Bd7#` is mate, with the rook protecting the bishop. Dufresne
      went back, and {the game ended 22... Ke8 23. Bd7+ Kf8 24. Bxe7#}. The other square, `23... Kd8`,
      allows the same capture, `24. Bxe7#`. In either case the little pawn on f6 guards the mating bishop,
      and Black's own mate in one is still on the board.
