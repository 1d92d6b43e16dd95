title: Attacked, but not idle
fen: r1b5/ppp2kp1/1b2p2p/4P3/3PPn2/B5P1/P4P1P/R4RK1 b - - 0 19
game:
  white: Blanco Estera, Rafael
  black: Capablanca, José Raúl
  event: Havana
  year: 1913
played: Ne2+
themes: check, fork
text: |
  The knight leaves with `Ne2+` and collects the pawn on d4 next.
