fen: r2q1rk1/pp1n1ppp/2pbpn2/3p4/2PP4/1PNQPN2/P4PPP/R1B2RK1 w - - 3 10
game:
  white: Edvardsen, R.
  black: Carlsen, Magnus
  event: Gausdal
  year: 2001
played: Bb2
continued: |
  10...  Qe7 11. Rad1 Rad8 12. Rfe1 dxc4 13. bxc4 e5 14. dxe5 Nxe5 15. Nxe5 Bxe5 16. Qe2 Rxd1 17. Rxd1 Rd8
  18. Rxd8+ Qxd8 19. Qd1 Qxd1+ 20. Nxd1 Bxb2 21. Nxb2 b5 22. f3 Kf8 23. Kf2 Ke7 1/2-1/2
ask: loose
stars: 2
text: |
  There is tension, but nothing to win. On d5 Black has [three defenders against two attackers]{d5 is
  attacked twice and defended three times}, and White's pawn on c4 has [two against one]{c4 is attacked once
  and defended twice}.
