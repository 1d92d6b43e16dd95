title: Back by way of the centre
fen: r1bqk2r/pp1n1pp1/2pbpn1p/6N1/3P4/3B1N2/PPP1QPPP/R1B1K2R w KQkq - 0 9
game:
  white: Kamsky, Gata
  black: Karpov, Anatoly
  event: Dortmund
  year: 1993
played: Ne4
themes: activity, centralisation
text: |
  The knight has been asked to leave, and `Ne4` is a far better road than `Nh3`.
