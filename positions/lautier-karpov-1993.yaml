title: Trade off the intruder
fen: r1bqr1k1/ppp2ppp/3p1n2/3Nn3/1bP4N/6P1/PPQ1PPBP/R1B2RK1 b - - 2 11
game:
  white: Lautier, Joël
  black: Karpov, Anatoly
  event: Dortmund
  year: 1993
played: Nxd5
continued: |
  12. cxd5 Bc5 13. b3 Qe7 14. Bb2 a5 15. a3 Ng6 16. Nxg6 hxg6 17. e4 g5 18. Rae1 f6 19. Kh1 g4 20. f4 gxf3
  21. Rxf3 Bd7 22. Rf4 Rf8 23. Ref1 Be3 24. R4f3 Bb6 25. g4 Rae8 26. Rh3 Bxg4 27. Rg3 Bh5 28. Qd2 g6
  29. Rf5 Qh7 30. Bxf6 Rf7 31. Qg5 c6 32. e5 dxe5 33. dxc6 Kf8 34. Rxe5 Rxe5 35. Qxe5 Bc7 36. Qe6 Bg4
  37. Qxg4 Rxf6 38. Qc8+ 1-0
themes: capture, exchange
text: |
  The knight on d5 attacks the loose bishop on b4, which is easy to see. It also attacks f6, which
  matters more. If Black just moves the bishop, `11... Bc5?! 12. Bg5` pins the knight, and after
  `12... c6 13. Nxf6+ gxf6 14. Bh6` his kingside is damaged and [White is
  better]{Bc5 leaves Black worse}.

  Karpov dealt with the cause by **`11... Nxd5`**. After **`12. cxd5 Bc5`** the bishop has reached the same
  square, there is no knight left to pin, and the white pawn on d5 blocks the diagonal of the bishop on
  g2. [Black has equalised]{Nxd5 keeps the game level}. An enemy knight on such a square will go on
  making threats for as long as it is allowed to live there.
notes:
  V: |
    Retreating, defending with the a-pawn and exchanging all keep the material level. Only the exchange
    is a capture, and {V picks Nxd5} with {V(Nxd5)}.
  V2: |
    Taking the knight earns {V2.E} as an even trade. Moving or guarding the bishop gets {V2.X} for
    allowing the capture on f6 with check, so here {V2 picks Nxd5} for a sound reason.
