title: Open the game for the bishops
fen: 8/1pnn4/p2k2p1/P2Ppp2/1P2P1BP/3KB3/8/8 w - - 0 54
game:
  white: Flohr, Salo
  black: Botvinnik, Mikhail
  event: Match
  year: 1933
played: exf5
continued: |
  54...  gxf5 55. Bxf5 Nxd5 56. Bd2 N7f6 57. Kc4 Kc6 58. Bg6 b5+ 59. Kd3 Ne7 60. Be4+ Ned5 61. Bg5 Nh5
  62. Bf3 Ng3 63. Bd2 Kd6 64. Bg4 Nf6 65. Bc8 Kc6 66. Be1 e4+ 67. Kd4 Ngh5 68. Bf5 Kd6 69. Bd2 1-0
themes: capture, exchange
text: |
  Two bishops need open lines, and the pawn on f5 offers to create some. It also attacks the bishop on
  g4. A careless retreat lets the knights have the better of the exchanges:
  `54. Bd1? fxe4+ 55. Kxe4 Nf6+ 56. Kd3 Ncxd5` [costs White a pawn]{Bd1 loses a pawn}. `54. Bf3?!` holds
  the centre, but after `54... Nb5` [he has little advantage]{Bf3 keeps the game level}.

  Flohr chose **`54. exf5 gxf5 55. Bxf5`**, although d5 loses its support. Botvinnik took it at once, and
  lost. The engine tries `55... Nf6 56. Bg5 Ncxd5 57. Bxf6 Nxf6 58. Be4`. Pawns are equal again, but the
  h-pawn is passed and the bishop attacks b7. A knight is badly stretched by play on both wings, and
  [White has a large advantage]{eval(exf5) > 1.5}.
notes:
  V: |
    A pawn won on f5 and a pawn left loose on d5 cancel out. The small bonus for a capture remains, and
    with it {V picks exf5} by {V(exf5)} to {V(Bf3)}.
  V2: |
    The capture rescues the bishop and earns {V2.T} for attacking g6, while the retreat to h3 [allows a
    capture with check]{V2.X(Bh3) = 1} on e4. {V2 picks exf5} comfortably.
