title: Develop with check
fen: r1b2rk1/p4ppp/1P3b2/3B4/8/4PN2/P3KPPP/2R4R b - - 0 17
game:
  white: Kramnik, Vladimir
  black: Mamedyarov, Shakhriyar
  event: Dortmund
  year: 2010
played: Ba6+
continued: |
  18. Bc4 axb6 19. a4 Bb2 20. Rc2 Rfc8 21. Nd2 b5 22. axb5 Bxb5 23. Rb1 Bxc4+ 24. Rxc4 Bf6 25. Rxc8+ Rxc8
  26. Ne4 Re8 27. f4 Bd4 28. exd4 Rxe4+ 29. Kd3 f5 30. g3 Re7 31. Rb5 1-0
themes: check, development, in-between move
text: |
  The bishop on d5 attacks the rook in the corner, and the b-pawn is only two steps from queening.
  Saving the rook by `17... Rb8?` runs into `18. Rxc8 Rbxc8 19. bxa7`, when the pawn, supported by that
  bishop, [will cost Black the game]{Rb8 leaves Black lost}. Removing the pawn with
  `17... axb6? 18. Bxa8` [gives a rook for a bishop]{axb6 loses the exchange}.

  Black needs two moves, and **`17... Ba6+!`** supplies the extra one. His last minor piece comes out
  with check and the rooks are connected. Kramnik's **`18. Bc4`** takes the bishop off the long diagonal,
  and **`18... axb6`** follows in peace. Black is still a pawn down, with two good bishops and [fair
  prospects of holding]{eval(Ba6+) < 0.75}, though he lost in the end.
notes:
  V: |
    By the count the rook is still attacked after the check, though now defended: *M* = {V.M(Ba6+)}.
    Check and development together outweigh that, and {V picks Ba6+}.
  V2: |
    Because White must answer the check, resolved material [finds that Black loses
    nothing]{V2.R(Ba6+) = 0}, although the rook is still attacked. With only {V2.O(Ba6+)} safe replies
    allowed, the bishop move leads clearly.
