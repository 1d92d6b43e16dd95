title: Block with the queen
fen: r1b2rk1/pp2ppbp/6p1/q2P4/3BPPn1/1B6/P3N1PP/R2QK2R w KQ - 3 17
game:
  white: Kramnik, Vladimir
  black: Svidler, Peter
  event: Dortmund
  year: 1998
played: Qd2
continued: |
  17...  Qxd2+ 18. Kxd2 e5 19. h3 exd4 20. hxg4 g5 21. g3 Bxg4 22. e5 Bxe2 23. Kxe2 Rfc8 24. Rad1 Rc3
  25. Rd3 Rac8 26. d6 b5 27. Rxc3 dxc3 28. e6 Kf8 29. e7+ Ke8 30. Bxf7+ 1-0
themes: king walk, defence
text: |
  White has a fine pawn centre, and a check to answer before he can enjoy it. Blocking with the knight
  keeps the queens on, but `17. Nc3` [loses a rook for a bishop]{Nc3 loses the exchange}:
  `17... Ne3 18. Bxe3 Qxc3+` deflects the bishop
  and forks king and rook. Stepping aside with `17. Kf1?` shuts in the rook on h1, and after `17... e5`
  [Black has the initiative]{Kf1 leaves White worse}.

  Kramnik played **`17. Qd2`**. After **`17... Qxd2+ 18. Kxd2`** he has lost the right to castle all the
  same, but now it does not matter. The rooks are connected. Svidler tried **`18... e5`**; in the engine's
  line, `18... Rd8 19. h3 Nf6 20. Ke3`, White puts the king just behind his pawns,
  [with the better ending]{Qd2 leaves White better}. A king in the centre is
  a liability mainly while the queens remain.
notes:
  V: |
    The king move scores {V(Kf1)} and the bishop's block [loses material]{Bc3 loses material}. Of the
    other two, the queen gains {V.A(Qd2)} squares and the knight {V.A(Nc3)}, so {V picks Qd2}.
  V2: |
    The scan does all the work. It [keeps the queen's block]{the scan keeps Qd2}, which attacks the
    undefended queen on a5, and finds no pattern in any other way out of check.
