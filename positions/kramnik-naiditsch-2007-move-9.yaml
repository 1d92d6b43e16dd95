title: A queen keeps her duties
fen: r1bqkb1r/1pp2ppp/pnn1p3/1Q6/3P4/5NP1/PP2PPBP/RNB1K2R w KQkq - 0 9
game:
  white: Kramnik, Vladimir
  black: Naiditsch, Arkadij
  event: Dortmund
  year: 2007
played: Qd3
continued: |
  9...  e5 10. Nxe5 Nb4 11. Qd1 Qxd4 12. Qxd4 Nc2+ 13. Kd1 Nxd4 14. Be3 Nf5 15. Bxb6 cxb6 16. Nc3 Bc5
  17. e3 O-O 18. Ke2 Re8 19. Nd3 Rb8 20. Rhc1 Be6 21. Bd5 Bd7 22. Ne4 Bf8 23. Rc7 Rbd8 24. Nc3 Nd4+
  25. Kd2 Be6 26. exd4 Bxd5 27. Nxd5 Rxd5 28. Rxb7 b5 29. a4 Rxd4 30. axb5 Red8 31. bxa6 Rxd3+ 32. Ke1
  Re8+ 33. Kf1 Rdd8 34. a7 Ra8 35. b4 Re7 36. Rxe7 Bxe7 37. b5 Bc5 38. Rc1 Bd4 39. Rc4 Bxa7 40. Ra4 Rb8
  41. Rxa7 Kf8 42. Ra5 Ke7 43. Ke2 Rb6 44. Kd3 Rd6+ 45. Kc4 Rd2 46. b6 Kd6 47. Rb5 Rc2+ 1-0
themes: activity, centralisation
text: |
  Wherever the queen goes, White must think about what she leaves behind. On b5 she pins the knight on
  c6; once she goes, knight and queen will both be attacking d4, which has a single defender. So the
  natural-looking `9. Qb3?!` [loses a pawn]{Qb3 loses a pawn} to `9... Nxd4 10. Nxd4 Qxd4`.

  Kramnik's **`9. Qd3`** supplies the second guard. Naiditsch answered **`9... e5`**. He could also have
  harassed her again with `9... Nb4 10. Qc3 c5`, but after `11. O-O cxd4 12. Nxd4` material is level, the
  Catalan bishop has its diagonal and [White is the more comfortable]{Qd3 leaves White better}. This is
  counting at its most useful: two attackers need two defenders. When one piece is attacked, check the
  rest of your position before choosing its square.
notes:
  V: |
    The queen gains more squares on g5, {V.A(Qg5)} against {V.A(Qd3)}, but that is far short of a pawn.
    One retreat alone holds d4 by the count, and {V picks Qd3}.
  V2: |
    From b3 the queen [lets d4 go in both material columns]{V2.R(Qb3) = -1}. From d3 she loses nothing,
    and the check on b4, which all three queen moves allow, makes no difference to the order.
editions:
  v3:
    title: The queen is asked to leave
    task: |
      Black's a-pawn has attacked the queen. Choose a square for her.
    candidates: Qd3, Qb3, Qg5
    text: |
      The queen is not White's only loose piece, since {d4 is attacked twice and defended once}. For the
      moment {the knight on c6 is pinned}, but it will be free as soon as she leaves.

      So the natural `9. Qb3?` [drops a pawn]{Qb3 loses a pawn} to `9... Nxd4 10. Nxd4 Qxd4`. Offering a trade
      of queens by `9. Qg5?` does nothing for d4 either, and [is charged the same]{S.M(Qg5) = -1}. Kramnik's
      **`9. Qd3`** supplies the second guard, and [keeps White's opening advantage]{Qd3 leaves White better}.
