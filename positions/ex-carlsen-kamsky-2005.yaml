title: Two problems at once
fen: r3kb1r/1bqp1ppp/p1n5/1p1P4/8/3B4/PPP1QPPP/R1B1R1K1 b kq - 0 12
game:
  white: Carlsen, Magnus
  black: Kamsky, Gata
  event: Khanty-Mansiysk
  year: 2005
played: Ne7
themes: king walk, defence
text: |
  The retreat `Ne7` blocks the check and saves the attacked knight.
