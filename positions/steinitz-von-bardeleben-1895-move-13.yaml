title: A trade that keeps the king at home
fen: r3k2r/ppp1bppp/2n5/3q2B1/3P4/5N2/PP3PPP/R2Q1RK1 w kq - 0 13
game:
  white: Steinitz, Wilhelm
  black: Von Bardeleben, Curt
  event: Hastings
  year: 1895
played: Bxe7
continued: |
  13...  Nxe7 14. Re1 f6 15. Qe2 Qd7 16. Rac1 c6 17. d5 cxd5 18. Nd4 Kf7 19. Ne6 Rhc8 20. Qg4 g6 21. Ng5+
  Ke8 22. Rxe7+ Kf8 23. Rf7+ Kg8 24. Rg7+ Kh8 25. Rxh7+ 1-0
themes: capture, exchange
text: |
  White has an isolated pawn, and exchanges are supposed to favour the side playing against it. His bishop
  is attacked twice, so a retreat looks right. Yet after `13. Be3? O-O-O` Black has solved his only problem,
  the pawn on d4 is a target, and [White is the one who suffers]{Be3 leaves White worse}.

  Steinitz played **`13. Bxe7`**, and after **`13... Nxe7 14. Re1`** the knight is pinned and
  [only the king defends it]{then the king on e8 is the only defender of e7}. Castling on either side would
  lose it. After **`14... f6`** he chose **`15. Qe2`**; the engine's line is `15. Qa4+ Kd8`, with the black
  rooks still apart and [a plus for White]{Bxe7 leaves White better}. This is how one of the most famous
  attacks in chess began: with a plain exchange that denied the opponent a single free move.
notes:
  V: |
    Several moves look after the bishop, and the count cannot separate them. The bonus for capturing
    can, and {V picks Bxe7} by {V(Bxe7)} to {V(Bf4)}.
  V2: |
    A very near thing. The trade is matched by the attack on c7 from f4, and the exchange leads only
    because it leaves Black {V2.O(Bxe7)} safe replies to the retreat's {V2.O(Bf4)}.
editions:
  v3:
    title: One move from castling
    task: |
      Black is one move from castling. Is anything loose? Decide where Steinitz should look, and find his
      move.
    candidates: Bxe7, Be3, Bf4
    text: |
      It is easy to think that the knight looks after the bishop on g5. But Black's queen attacks it along
      the rank, so {g5 is attacked twice and defended once}. The bishop is loose, and it stands in Q4.

      The instinct is to bring it home, to Q2. After `13. Be3?` or `13. Bf4?`, however, Black plays
      `13... O-O-O`, his rook joins the attack on the isolated pawn, and [White is
      worse]{Be3 leaves White worse}.

      Of the {Φ.N(Q4)} moves that end in Q4, only one saves the bishop, and it does so by trading it.
      Steinitz played **`13. Bxe7! Nxe7 14. Re1`**. {Now the knight on e7 is pinned to the king}, and
      castling on either side would lose it. Von Bardeleben never did castle, and lost in 25 moves.
