title: No place on the edge
fen: 1r2r3/5pkp/p2p1qp1/n1pP4/1pP1P1n1/3N2PP/P1Q2PB1/1R2R1K1 b - - 0 23
game:
  white: Carlsen, Magnus
  black: Nakamura, Hikaru
  event: Online (bullet)
  year: 2016
played: Ne5
continued: |
  24. Nxe5 Qxe5 25. Rbc1 b3 26. axb3 Nxb3 27. Rb1 Nd4 28. Qd3 g5 29. Qd2 Kh8 30. f4 gxf4 31. gxf4 Qg7
  32. Qf2 Ra8 33. Kh2 a5 34. Rb7 a4 35. e5 a3 36. e6 Rf8 37. Ra1 Nxe6 38. Rxa3 Rxa3 39. dxe6 Qf6 40. exf7
  Rxf7 41. Rxf7 Qxf7 42. Qb2+ 1-0
themes: activity, centralisation
text: |
  Desperate measures will not help the attacked knight: `23... Nxf2 24. Nxf2` [gives up a piece for a
  pawn]{Nxf2 loses material}. That leaves e5 and h6, and the choice is about more than the knight. White
  would like to push his e-pawn, giving room to the bishop and the rook behind it.

  After `23... Nh6` he does so at once, and `24. e5 Qd8` leaves Black with a knight on each rim and [a
  wretched game]{Nh6 leaves Black worse}. Nakamura's **`23... Ne5`** stands in the pawn's way. Following
  `24. Nxe5 Qxe5` the queen takes over the blockade, the bishop on g2 stays buried and [Black holds the
  balance]{Ne5 keeps the game level}.
notes:
  V: |
    The formula has never heard of a blockade. It gives the knight {V.A(Ne5)} for activity in the centre
    and {V.A(Nh6)} at the side, and that is enough: {V picks Ne5}.
  V2: |
    On e5 the knight obstructs its own queen and rook, so [mobility favours the
    rim]{V2.B(Nh6) > V2.B(Ne5)}. Centralisation outweighs it, narrowly, and {V2 picks Ne5}.
editions:
  v3:
    title: Forward or back?
    task: |
      The knight on g4 is attacked. What should Black do with it?
    candidates: Ne5, Nh6, Nxf2
    text: |
      `23... Nxf2? 24. Nxf2` [gives a piece for a pawn]{S.M(Nxf2) = -2}, so the real choice is between e5 and
      h6. The count finds both safe. They are three rings apart, and the engine puts [nearly two
      pawns]{loss(Nh6) > 1.7} between them.

      The reason is White's e-pawn, which blocks both his bishop and his rook. After `23... Nh6? 24. e5!` they
      come to life, and Black has a knight on each rook's file. Nakamura's **`23... Ne5!`** stands in the
      pawn's way. Following **`24. Nxe5 Qxe5`** the queen had taken over that job, and [the game was
      level]{Ne5 keeps the game level}. It ended with the fork in {position carlsen-nakamura-2016-move-42}.
