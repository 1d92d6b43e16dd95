title: Attacked, but not idle
fen: r1b5/ppp2kp1/1b2p2p/4P3/3PPn2/B5P1/P4P1P/R4RK1 b - - 0 19
game:
  white: Blanco Estera, Rafael
  black: Capablanca, José Raúl
  event: Havana
  year: 1913
played: Ne2+
themes: check, fork
task: Find the best square for the knight.
solution: 19... Ne2+ 20. Kg2 Nxd4
text: |
  The check saves the knight and [collects a centre pawn]{Ne2+ wins a pawn}. The other check, on h3, is
  [less convincing]{the engine prefers Ne2+ to Nh3+}, and `19... Nd3 20. Rad1` [loses the
  knight]{Nd3 loses a piece}, which has run out of safe squares.
