title: Checked on the diagonal
fen: rn2k2r/ppp2ppp/8/3pP3/4P1bq/2P5/P1P1K1PP/R1BQ1BNR w kq - 1 9
game:
  white: Steinitz, Wilhelm
  black: Blackburne, Joseph
  event: London
  year: 1876
played: Nf3
themes: development, king walk
task: Look carefully before you answer the check.
solution: 9. Nf3 dxe4 10. Qd4
text: |
  The check is a skewer, and a king move [loses the queen]{Kd2 loses the queen}. The knight blocks and
  develops, and though it is pinned and attacked, [White survives]{Nf3 keeps the game level}: after
  `10... exf3+ 11. gxf3` Black's bishop would be pinned and attacked in its turn.
