title: Knight first, or bishop?
fen: r1b1k2r/pp1n1ppp/8/q1PQ2B1/1b2n3/2N1PN2/PP3PPP/2R1KB1R b Kkq - 0 10
game:
  white: Kramnik, Vladimir
  black: Mamedyarov, Shakhriyar
  event: Dortmund
  year: 2010
played: Nxc3
themes: capture, pin
text: |
  Black is two pawns down and his knight on e4 is about to be taken with check. His hopes rest on the
  pinned knight at c3, which he can capture in two ways.

  The check is the wrong one. After `10... Bxc3+ 11. bxc3` the knight on e4 still hangs, and
  `11... Nxg5 12. Nxg5` leaves Black [without compensation]{Bxc3+ leaves Black worse}. Mamedyarov's
  **`10... Nxc3`** uses the endangered piece first and attacks the queen. Then `11. bxc3 Bxc3+` recovers
  a pawn, and since `12. Rxc3 Qxc3+` would cost the exchange, White does best to give up castling. After
  `12. Kd1 O-O` Black [is very much in the game]{eval(Nxc3) < 0.75}. The order of captures is often
  settled by asking which of your men cannot afford to wait.
notes:
  V: |
    Starting with the knight nets a pawn, *M* = {V.M(Nxc3)}, and starting with the bishop nets nothing.
    The bishop's check is not a safe one and earns no bonus, so {V picks Nxc3}.
  V2: |
    Resolved material [favours the knight's capture]{V2.R(Nxc3) > V2.R(Bxc3+)}, rightly. It is outvoted
    by safe replies, {V2.O(Bxc3+)} after the check against {V2.O(Nxc3)}, plus two small terms, and
    {V2 picks Bxc3+}.
  Phi: |
    Each side has a loose knight. More black moves end near White's, so {Φ points to Q3}.
  S: |
    Here any check is paid, safe or not, and [it is paid more than a pawn]{S.alpha > 1}. That is how
    {S picks Bxc3+} and goes astray.
