title: The Game of the Century
fen: r3r1k1/pp3pbp/1qp3p1/2B5/2BP2b1/Q1n2N2/P4PPP/3R1K1R b - - 3 17
game:
  white: Byrne, Donald
  black: Fischer, Robert
  event: New York
  year: 1956
played: Be6
continued: |
  18. Bxb6 Bxc4+ 19. Kg1 Ne2+ 20. Kf1 Nxd4+ 21. Kg1 Ne2+ 22. Kf1 Nc3+ 23. Kg1 axb6 24. Qb4 Ra4 25. Qxb6
  Nxd1 26. h3 Rxa2 27. Kh2 Nxf2 28. Re1 Rxe1 29. Qd8+ Bf8 30. Nxe1 Bd5 31. Nf3 Ne4 32. Qb8 b5 33. h4 h5
  34. Ne5 Kg7 35. Kg1 Bc5+ 36. Kf1 Ng3+ 37. Ke1 Bb4+ 38. Kd1 Bb3+ 39. Kc1 Ne2+ 40. Kb1 Nc3+ 41. Kc1 Rc2#
  0-1
themes: sacrifice, discovered attack
text: |
  Black's queen and knight are both attacked, and the sensible answers fail: the retreat `17... Qc7?`
  [drops the knight]{Qc7 loses a piece}, while `17... Nxd1? 18. Bxb6` [gives up the queen for too
  little]{Nxd1 loses material}. Fischer, aged thirteen, played **`17... Be6!!`**, offering her on his own
  terms.

  The point is the king on f1. After **`18. Bxb6? Bxc4+ 19. Kg1 Ne2+ 20. Kf1 Nxd4+`** bishop and knight work
  a windmill, and White can only shuffle while his pieces are collected. The engine would decline with
  `18. Qxc3`, but `18... Qxc5 19. dxc5 Bxc3` [keeps Black on top]{Be6 leaves Black better}. A count of
  the next exchange stops at the loss of the queen, just where the checks begin.
notes:
  V: |
    Every move leaves something hanging, so the formula grabs what it can: {V picks Nxd1}. Fischer's
    move saves nothing and takes nothing, and is scored at {V(Be6)}.
  V2: |
    {The scan keeps Be6} as a threat to the bishop on c4, but it scores badly and the safety check
    [would strike it out]{the safety check rejects Be6}. A rule against blunders is also a rule against such
    sacrifices.
editions:
  v3:
    task: |
      Fischer's queen and knight are both attacked, and White's king is stuck on f1. This became known as
      the Game of the Century. What did Black play?
    candidates: Be6, Nxd1, Nb5
    text: |
      Everything loose is on the queenside: Black's queen, his knight, and the white rook on d1. The
      method searches there and decides to sell the queen as dearly as it can, with `17... Nxd1? 18. Bxb6
      axb6`. A rook and a bishop [are not enough for her]{Nxd1 leaves Black lost}, especially as `19. Qb3`
      then attacks both f7 and the knight. Most players would prefer the counterattack `17... Nb5?`, which
      hits White's queen, but `18. Bxf7+` gets in first and [Black is worse]{Nb5 leaves Black worse}.

      Fischer moved neither of the attacked pieces. He played **`17... Be6!!`**, a retreat into a quadrant
      where nothing is loose. It captures nothing and gives no check, and its score is {S(Be6)}. The
      quadrants rule it out, the score condemns it, and it would be on very few lists.

      The warning is the white king. He stands on the same diagonal as the bishop on c4, the e-file beside
      him belongs to Black, and his own rook is shut in on h1. If that bishop disappears, Black's checks
      will not stop. Thus `18. Bxe6?` allows a smothered mate, by `18... Qb5+ 19. Kg1 Ne2+ 20. Kf1 Ng3+
      21. Kg1 Qf1+! 22. Rxf1 Ne2#`. White's best is `18. Qxc3`, but `18... Qxc5!` exploits the pin on the
      d-pawn, and after `19. dxc5 Bxc3` Black is a pawn up with [the better ending]{Be6 leaves Black
      better}.

      Byrne took the queen: **`18. Bxb6? Bxc4+ 19. Kg1 Ne2+ 20. Kf1`**. Now every move of the knight
      uncovers a check from the bishop, so it can go where it likes. Fischer collected a pawn with
      **`20... Nxd4+ 21. Kg1 Ne2+ 22. Kf1`**, returned to attack the rook with **`22... Nc3+ 23. Kg1`**,
      and only then recaptured, **`23... axb6`**, uncovering an attack on the queen.

      After **`24. Qb4 Ra4! 25. Qxb6 Nxd1`** he had a rook, two bishops and a pawn for his queen. He gave
      mate on move 41.
