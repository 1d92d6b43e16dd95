fen: 2kr3r/ppp1qppp/2n2n2/2bppP2/1PB1P3/2PP1P2/P3Q2P/RNB1K2R w KQ - 0 11
game:
  white: Steinitz, Wilhelm
  black: Pillsbury, Harry
  event: New York
  year: 1894
played: exd5
continued: |
  11...  Nxb4 12. d4 Bb6 13. Ba3 Nfxd5 14. Qe4 Nxc3 15. Nxc3 Rxd4 16. Qe2 Qh4+ 17. Kf1 Rxc4 18. Bxb4 Rxb4
  19. Ne4 Rd8 20. Kg2 Rxe4 21. fxe4 Rd2 22. Qxd2 Qg4+ 23. Kf1 Qf3+ 0-1
ask: loose
stars: 2
text: |
  [A pawn attacks the white bishop]{the pawn on d5 attacks c4} and [another the black one]{the pawn on b4
  attacks c5}, so their defenders cannot save them. On b4 Black has [three attackers against one]{b4 is
  attacked three times and defended once}, but he would get only two pawns for a piece.
