title: The centre or the rim
fen: r1bq1rk1/pp1p1ppp/4pn2/2n5/1PP5/P1Q2N2/4PPPP/R1B1KB1R b KQ - 0 9
game:
  white: Sämisch, Friedrich
  black: Johner, Paul
  event: Dortmund
  year: 1928
played: Nce4
continued: |
  10. Qd4 d5 11. cxd5 Qxd5 12. Qxd5 Nxd5 13. Nd2 Nec3 14. e4 Nf6 15. f3 Rd8 16. a4 b5 17. Ra3 Nxa4
  18. Bxb5 Nb6 19. Nb3 Bd7 20. Ba6 Rab8 21. Bf4 Ra8 22. O-O Bc8 23. Be2 Ne8 24. Rfa1 a6 25. b5 Kf8
  26. bxa6 Nd6 27. Rd1 Ke7 28. Na5 1-0
themes: activity, centralisation
text: |
  White's b-pawn has attacked the knight, which can escape with gain of time by hitting the queen from
  a4 or from e4. The two moves look alike for one turn only. After `9... Na4?! 10. Qb3` the knight is
  attacked again, and `10... Nb6 11. c5` pushes it about once more; [White stands better]{Na4 leaves Black
  worse}.

  On e4 it has a colleague's protection. Johner played **`9... Nce4`**, [with a level game]{Nce4 keeps the
  game level}, and after **`10. Qd4 d5`** he was striking at the centre while White's kingside was still
  asleep. Take care to send the right knight, since `9... Nfe4?` [loses the other]{Nfe4 loses a piece}
  when the queen steps aside. A tempo is only worth having if the piece can stay where it lands.
notes:
  V: |
    On e4 the knight keeps all its squares, while either move to the rim scores {V.A(Na4)} for activity.
    Nothing else separates the safe moves, and {V picks Nce4}.
  V2: |
    Every jump in the table earns {V2.T} for attacking the queen. The material term [marks down the
    wrong knight]{V2.M(Nfe4) = -2}, centralisation [marks down the rim]{V2.C(Na4) = -2}, and the right
    move is left.
