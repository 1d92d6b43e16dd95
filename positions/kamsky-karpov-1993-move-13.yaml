title: Karpov's queen collects
fen: r1bq3r/pp2kpp1/2p1pn1p/4P3/7Q/3B4/PPP2PPP/R1B1K2R b KQ - 0 13
game:
  white: Kamsky, Gata
  black: Karpov, Anatoly
  event: Dortmund
  year: 1993
played: Qa5+
continued: |
  14. c3 Qxe5+ 15. Be3 b6 16. O-O-O g5 17. Qa4 c5 18. Rhe1 Bd7 19. Qa3 Rhd8 20. g3 Qc7 21. Bd4 Be8 22. Kb1
  Rd5 23. f4 Rad8 24. Bc2 R5d6 25. Bxf6+ Kxf6 26. fxg5+ hxg5 27. Rxd6 Rxd6 28. c4 Ke7 29. Qe3 f6 30. h4
  gxh4 31. gxh4 Qd7 32. Qh6 e5 33. h5 Qg4 34. Qh7+ Kd8 35. h6 Rd2 36. Qf5 Qxf5 37. Bxf5 Bd7 38. Bg6 Rh2
  39. h7 Ke7 40. Bd3 Be6 41. Rg1 f5 42. Rg7+ Kf6 43. Rxa7 e4 44. Be2 f4 45. b3 f3 46. Bd1 Bf5 47. Kc1 Bxh7
  48. Rb7 Ke5 49. Rxb6 Rxa2 0-1
themes: check, fork
text: |
  Karpov's king stands on e7 in the opening, his knight is pinned against it, and now a pawn attacks the
  knight. It looks like a disaster, and after an ordinary move it would be one: `13... Qd5 14. exf6+`
  [leaves Black a piece down]{Qd5 loses a piece}.

  The pawn on e5 has no protection, however, and there is one way to attack it without giving White time
  to capture. **`13... Qa5+`** checks along the diagonal and looks along the fifth rank. After
  **`14. c3 Qxe5+ 15. Be3 b6`** Black [has won a pawn]{Qa5+ wins a pawn}, though White's lead in
  development [keeps the balance]{Qa5+ keeps the game level}. Before you resign yourself to losing a
  pinned piece, see whether its attacker can be forked.
notes:
  V: |
    Every row of the table assumes that the knight is lost, with *M* = {V.M(Qa5+)}. Among moves that all
    look bad {V picks Qa5+}, because a safe check so often changes the facts.
  V2: |
    The two material terms disagree. On one square [the knight still looks lost]{V2.M(Qa5+) = -2};
    resolved material makes White answer the check first, takes on e5 and [comes out a pawn
    ahead]{V2.R(Qa5+) = 1}.
editions:
  v3:
    title: Karpov's king in the middle
    task: |
      Karpov has put his king on e7, and a pawn now attacks the knight in front of it. Has he blundered a
      piece?
    candidates: Qa5+, Qd5, Kf8
    text: |
      It looks that way. {The knight on f6 is pinned}, and if the king steps away by `13... Kf8?`, White
      simply takes it with `14. exf6`. But {the pawn on e5 is undefended}, and the queen can attack it from
      two squares on the fifth rank.

      From d5 she does so too slowly: `13... Qd5? 14. exf6+` [wins the knight]{Qd5 loses a piece}, with check.
      From a5 she gives check herself, and White never gets his turn. {The game went 13... Qa5+! 14. c3 Qxe5+
      15. Be3}. Black was a pawn up, though White's lead in development [is about worth it]{Qa5+ keeps the
      game level}, and Karpov won in the end.

      Every row of the table is charged for the knight. When that happens, look hardest at the row with a
      check in it, where the charge may never have to be paid.
