title: Knight first, or bishop?
fen: r1b1k2r/pp1n1ppp/8/q1PQ2B1/1b2n3/2N1PN2/PP3PPP/2R1KB1R b Kkq - 0 10
game:
  white: Kramnik, Vladimir
  black: Mamedyarov, Shakhriyar
  event: Dortmund
  year: 2010
played: Nxc3
continued: |
  11. bxc3 Bxc3+ 12. Kd1 O-O 13. Bc4 Nf6 14. Bxf6 Bxf6 15. Ke2 b5 16. cxb6 Qxd5 17. Bxd5 Ba6+ 18. Bc4 axb6
  19. a4 Bb2 20. Rc2 Rfc8 21. Nd2 b5 22. axb5 Bxb5 23. Rb1 Bxc4+ 24. Rxc4 Bf6 25. Rxc8+ Rxc8 26. Ne4 Re8
  27. f4 Bd4 28. exd4 Rxe4+ 29. Kd3 f5 30. g3 Re7 31. Rb5 1-0
themes: capture, pin
text: |
  Black is two pawns down and his knight on e4 is about to be taken with check. His hopes rest on the
  pinned knight at c3, which he can capture in two ways.

  The check is the wrong one. After `10... Bxc3+? 11. bxc3` the knight on e4 still hangs, and
  `11... Nxg5 12. Nxg5` leaves Black [without compensation]{Bxc3+ leaves Black worse}. Mamedyarov's
  **`10... Nxc3`** uses the endangered piece first and attacks the queen. Then **`11. bxc3 Bxc3+`** recovers
  a pawn, and since `12. Rxc3? Qxc3+` would cost a rook for a bishop, White does best to give up castling.
  After **`12. Kd1 O-O`** Black [is very much in the game]{eval(Nxc3) < 0.75}. The order of captures is often
  settled by asking which of your pieces cannot afford to wait.
notes:
  V: |
    Starting with the knight nets a pawn, *M* = {V.M(Nxc3)}, and starting with the bishop nets nothing.
    The bishop's check is not a safe one and earns no bonus, so {V picks Nxc3}.
  V2: |
    Resolved material [favours the knight's capture]{V2.R(Nxc3) > V2.R(Bxc3+)}, rightly. It is outvoted
    by safe replies, {V2.O(Bxc3+)} after the check against {V2.O(Nxc3)}, plus two small terms, and
    {V2 picks Bxc3+}.
