title: Back from the edge
fen: 1B4k1/5pp1/pQ2p2p/P6n/4P1P1/2q2P1P/8/6K1 b - - 0 46
game:
  white: Bareev, Evgeny
  black: Karpov, Anatoly
  event: Dortmund
  year: 1995
played: Nf6
continued: 47. Qd8+ Kh7 48. Kg2 Qb2+ 49. Kg1 Qe2 0-1
themes: activity, centralisation
text: |
  Should Black rescue his knight, or sell it for the pawns in front of the white king? He can go in for
  `46... Qxf3 47. gxh5 Qxh3`, with two pawns for the piece and an exposed king to check. [It may well be
  enough to draw]{Qxf3 keeps the game level}, but Black would be the one who had to prove it.

  There is no need. The bishop on b8 covers f4 and g3, which leaves one safe square, and Karpov took it
  with **`46... Nf6`**. The knight shelters its king and eyes e4, and after **`47. Qd8+ Kh7`** White has to
  think about his own loose pawn on f3. [The engine prefers the retreat]{the engine prefers Nf6}, if only
  slightly. Queen and knight work well together against an open king, so keep the pair if you can.
notes:
  V: |
    The retreat leaves a6 loose and the capture gives a knight for two pawns, so the count rates them
    alike. Activity separates them, {V.A(Nf6)} against {V.A(Qxf3)}, and {V picks Nf6}.
  V2: |
    The two queen checks cut White's replies to a handful and come close. They leave the knight hanging,
    however, and the material term charges for that, so {V2 prefers Nf6 to Qc1+}.
