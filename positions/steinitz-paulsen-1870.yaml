title: Steinitz shields his king
fen: r1b1kbnr/ppp2ppp/2np4/8/3PPp1q/2N5/PPP1K1PP/R1BQ1BNR w kq - 0 6
game:
  white: Steinitz, Wilhelm
  black: Paulsen, Louis
  event: Baden-Baden
  year: 1870
played: Nf3
continued: |
  6...  Bg4 7. Bxf4 O-O-O 8. Ke3 Qh5 9. Be2 Qa5 10. a3 Bxf3 11. Kxf3 Qh5+ 12. Ke3 Qh4 13. b4 g5 14. Bg3
  Qh6 15. b5 Nce7 16. Rf1 Nf6 17. Kf2 Ng6 18. Kg1 Qg7 19. Qd2 h6 20. a4 Rg8 21. b6 axb6 22. Rxf6 Qxf6
  23. Bg4+ Kb8 24. Nd5 Qg7 25. a5 f5 26. axb6 cxb6 27. Nxb6 Ne7 28. exf5 Qf7 29. f6 Nc6 30. c4 Na7 31. Qa2
  Nb5 32. Nd5 Qxd5 33. cxd5 Nxd4 34. Qa7+ Kc7 35. Rc1+ Nc6 36. Rxc6# 1-0
themes: development
text: |
  Steinitz believed that the king could look after itself, and here it stands on e2 at move six,
  blocking both queen and bishop. The bill may arrive at any moment, for {Black threatens Bg4+},
  skewering king and queen. The careless `6. Nh3` shows the idea: after `6... Bg4+ 7. Kd2 Bxd1` [the
  game is as good as over]{Nh3 leaves White lost}.

  **`6. Nf3`** does three jobs. It develops, it attacks the queen on h4, and it stands on the very
  diagonal that the bishop wants. If `6... Bg4` pins the knight, White calmly collects the gambit pawn
  with `7. Bxf4` and [the game is level]{Nf3 keeps the game level}. When your position is awkward, look
  first for a developing move that also defends.
notes:
  V: |
    Both knight moves earn the {V.D} points for development, but from f3 the piece gains {V.A(Nf3)}
    squares and from the rim only {V.A(Nh3)}. So {V picks Nf3}.
  V2: |
    The knight's move earns {V2.T} for attacking the queen, and it [leaves Black no safe
    check]{V2.X(Nf3) = 0}. The other two threats in the table both allow one, and pay for it.
  Phi: |
    Nothing hangs yet, and the count of moves keeps White at home: {Φ points to Q1 and Q2}.
  S: |
    {S ties Nf3 with Qd3}, since each comes {S.C(Nf3)} rings nearer the centre. Settle such a tie by
    asking which move brings out a new piece.
