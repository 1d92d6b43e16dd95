title: The bishop that would not come back
fen: 2kr1b1r/pppq2pp/5p2/3Pp3/8/3PBQ2/PPP3PP/R4RK1 w - - 0 14
game:
  white: Spielmann, Rudolf
  black: Krämer, Adolf
  event: Dortmund
  year: 1928
played: c4
continued: |
  14...  Kb8 15. Qf2 Qa4 16. a3 Rc8 17. Rfb1 c6 18. b3 Qa5 19. b4 Qa4 20. dxc6 Rxc6 21. c5 Be7 22. d4 exd4
  23. Bxd4 Rd8 24. Kh1 Rc7 25. Be3 Rcd7 26. Qe2 Ka8 27. h3 Rd3 28. Re1 Bf8 29. Bf4 g5 30. Bc7 Rd2 31. Qe6
  1-0
themes: activity, trapped piece
text: |
  Each side has a pawn hanging. Black has castled long and left a7 unguarded, while his queen and rook
  outnumber the lone defender of d5. Should White take or defend?

  The capture meets a trap that every player should know. After `14. Bxa7? b6` the door is shut, the king
  comes to b7, and `15. c4 Kb7 16. Bxb6 cxb6` leaves White with two pawns for his bishop and [the worse
  game]{Bxa7 leaves White worse}. Spielmann chose **`14. c4`**, supporting the pawn that cramps Black,
  and [kept an edge]{c4 leaves White better}. By the count the capture [gains nothing]{V.M(Bxa7) = 0},
  though only because d5 would fall in return. Before a bishop takes a rook's pawn, make sure that it has
  a way home.
notes:
  V: |
    A pawn won and a pawn lost cancel out, and the bishop [has fewer squares on a7]{V.A(Bxa7) < 0}. That
    is just enough: {V picks c4}, by {V(c4)} to {V(Bxa7)}.
  V2: |
    {V2 picks c4}, which rescues d5 and collects {V2.P} as a centre pawn. The bishop trap is not the
    reason: shutting a piece in takes quiet moves, and {the safety check passes Bxa7}.
