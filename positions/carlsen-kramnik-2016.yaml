title: The pawn that costs a knight
fen: r1bqk2r/ppp2ppp/2p2n2/2b1p3/4P3/3P1N2/PPP2PPP/RNBQK2R w KQkq - 0 6
game:
  white: Carlsen, Magnus
  black: Kramnik, Vladimir
  event: Paris (blitz)
  year: 2016
played: h3
continued: |
  6...  Nd7 7. Be3 O-O 8. Qd2 Re8 9. Nc3 a5 10. Bxc5 Nxc5 11. O-O-O f6 12. Qe3 Qe7 13. d4 exd4 14. Nxd4
  Bd7 15. Rhe1 b5 16. f3 b4 17. Nb1 Kh8 18. Nd2 Na4 19. Nc4 c5 20. Nf5 Qe6 21. b3 Bb5 22. bxa4 Bxc4
  23. Qxc5 Qf7 24. Qc6 Be6 25. Kb2 h6 26. g4 Rad8 27. Rxd8 Rxd8 28. Qc5 Qd7 29. Qe7 Qxe7 30. Nxe7 c5
  31. Nc6 c4 32. Nxd8 1-0
themes: poisoned capture, fork
text: |
  Black's knight has just disappeared from c6, and with it the only defender of e5. Count the attackers
  and the guards and the pawn is plainly free. Yet `6. Nxe5?` [loses a piece]{Nxe5 loses a piece}: the
  reply `6... Qd4` attacks the knight and threatens mate on f2, and White has one move for two problems.
  After `7. O-O Qxe5` a single pawn is all he has to show for it.

  [The engine castles]{the engine prefers O-O}, giving f2 a second guard, and Carlsen's **`6. h3`** [is just
  as sound]{loss(h3) < 0.1}. An exchange count looks at one square at a time, so it can never see a
  double attack. When a strong opponent leaves a pawn loose, look at his queen's moves before you take
  it.
notes:
  V: |
    {V picks Nxe5} with {V(Nxe5)}, just ahead of the {V(Nc3)} for developing the other knight. The
    material term is right that nothing can capture on e5 at once; the trouble starts a move later.
  V2: |
    The first edition's score [took the pawn]{V picks Nxe5}. {V2} castles, thanks to a bonus of {V2.G}
    and a charge for allowing a check on b4. It has not understood the danger, for
    {the safety check passes Nxe5}.
