title: Step aside and take a pawn
fen: r3k2r/p4ppp/2p1pn2/q1b2bB1/P1pQP3/2N2P2/1P4PP/R3KB1R w KQkq - 0 13
game:
  white: Mikėnas, Vladas
  black: Bogoljubov, Efim
  event: Tallinn
  year: 1930
played: Qxc4
continued: |
  13...  Bg6 14. Bd2 Qb6 15. a5 Bf2+ 16. Ke2 Qc5 17. Qxc5 Bxc5 18. Be3 Nd7 19. Rd1 Bb4 20. a6 f5 21. exf5
  Bxf5 22. Kf2 Nb6 23. Na2 Be7 24. Rc1 Kd7 25. b4 Nd5 26. b5 c5 27. Bxc5 Bg5 28. Rc4 Rhc8 29. Bd4 Bf6
  30. Bxf6 gxf6 31. Be2 Nb6 32. Rd1+ Ke7 33. Rxc8 Rxc8 34. Nb4 Rc7 35. Nc6+ Kf7 36. g4 Bg6 37. Rd8 Bc2
  38. Rb8 Bb3 39. Rb7 Rd7 40. Nxa7 Bd5 41. Rxb6 Rxa7 42. Rb8 1-0
themes: material, capture
text: |
  White's pawn attacks the bishop on f5, but that will have to wait, as `13. exf5? Bxd4` [costs the
  queen]{exf5 loses the queen}. She must move, and White is a pawn down. It is tempting to drop back and
  leave c4 for the bishop, which would develop as it captures. The drawback is that the queen gets no peace:
  after `13. Qd2 Rd8 14. Qc1 Bg6 15. Bxc4 O-O` she has been driven to the back rank, the bishop on c5
  prevents short castling, and [Black is for choice]{Qd2 leaves White worse}.

  **`13. Qxc4`** escapes and [recovers the pawn]{Qxc4 wins a pawn} in one move. Black must see to his
  bishop, and after **`13... Bg6`** Mikėnas played **`14. Bd2`**. The engine's `14. Qa6 Qb6 15. Qxb6 axb6`
  reaches [an even ending]{Qxc4 keeps the game level}.
notes:
  V: |
    Several queen moves keep everything safe, and one of them takes a pawn. Beside that the odd square
    gained or lost is small change, and {V picks Qxc4} with {V(Qxc4)}.
  V2: |
    The capture is a rescue that also gains a pawn, so {V2 picks Qxc4}. Notice the runner-up:
    {the safety check rejects Qe5}, because `13... Bf2+` uncovers the black queen along the fifth rank.
editions:
  v3:
    title: Four loose pieces
    task: |
      Four pieces are loose here, one white and three black. Find them all, work out *U* for each quadrant,
      and choose a move for White.
    candidates: Qxc4, exf5, Qe5, Qd2
    text: |
      Begin with White's own. The bishop on c5 attacks the queen, which stands in Q1. Next to her is the
      black pawn on c4, attacked by queen and bishop and not defended. Colours do not cancel, so *U* in Q1
      is {Φ.U(Q1)}.

      The other two are in Q4. The bishop on f5 is defended, but a pawn attacks it. The knight on f6 is the
      one that is easily missed: {f6 is attacked twice and defended once}, so White could win a pawn there.
      Each counts at its full value, which makes {Φ.U(Q4)}.

      The moves in Q4 are the exciting ones, and they fail. `13. exf5?` takes a bishop and [loses the
      queen]{exf5 loses the queen} to `13... Bxd4`. `13. Qe5?` looks much cleverer, as the queen escapes and
      keeps up both attacks. But she is now on the same rank as Black's queen, with only a bishop between
      them, and `13... Bf2+! 14. Kxf2 Qxe5` wins her. No count of exchanges will warn you of that.

      In Q1 White can retreat with `13. Qd2`, meaning to take on c4 with the bishop. Then
      `13... Rd8 14. Qc1 Bg6` gains time on the queen, and [Black is a little
      better]{Qd2 leaves White worse}.

      One move deals with both of the loose pieces in that quadrant, and Mikėnas played it: **`13. Qxc4!`**.
      The queen is safe, [material is level]{then material is level}, and Black still has to spend a move on
      his bishop. After **`13... Bg6 14. Bd2`** the game was balanced, and White went on to win it in 42
      moves.
