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
  Steinitz believed that the king could look after itself, and here it stands on e2 at move six, blocking
  both queen and bishop. The bill may arrive at any moment, for {Black threatens Bg4+}, with king and queen
  on one diagonal and only the knight to put in the way. The careless `6. Nh3?` gives up that defence: after
  `6... Bg4+ 7. Kd2 Bxd1` [White is lost]{Nh3 leaves White lost}.

  **`6. Nf3`** does three jobs. It develops, it attacks the queen on h4, and it stands on the very diagonal
  that the bishop wants. When **`6... Bg4`** pinned the knight, Steinitz calmly collected the gambit pawn
  with **`7. Bxf4`**, and [the game is level]{Nf3 keeps the game level}. When your position is awkward, look
  first for a developing move that also defends.
notes:
  V: |
    Both knight moves earn the {V.D} points for development, but from f3 the piece gains {V.A(Nf3)}
    squares and from the rim only {V.A(Nh3)}. So {V picks Nf3}.
  V2: |
    The knight's move earns {V2.T} for attacking the queen, and it [leaves Black no safe
    check]{V2.X(Nf3) = 0}. The other two threats in the table both allow one, and pay for it.
editions:
  v3:
    title: The Steinitz Gambit
    task: |
      Steinitz has given up a pawn and put his king on e2. Check that nothing is loose. Which are his two
      busiest quadrants, and what would you play there?
    candidates: Nf3, g3, Nd5
    text: |
      The pawn on f4 is attacked, but {the queen on h4 defends f4}. White's queen defends d4. With nothing
      loose, only the moves count: {Φ.N(Q1)} into Q1 and {Φ.N(Q2)} into Q2, against {Φ.N(Q3)} and {Φ.N(Q4)}
      in Black's half. White should look at home.

      The leap into Q3, `6. Nd5?!`, attacks c7 and f4, but after `6... Bg4+ 7. Nf3 O-O-O` Black has defended
      c7 by castling and [stands better]{Nd5 leaves White worse}. At home there are two ways to attack the
      queen. `6. g3?` opens more lines to White's own king after `6... fxg3`. Steinitz's **`6. Nf3!`**
      brings out a piece and shields the king. He met **`6... Bg4`** with **`7. Bxf4`**, regaining the pawn
      with [a level game]{Nf3 keeps the game level}, and mated on move 36.
