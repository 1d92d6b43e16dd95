title: The queen stays put
fen: 3q1rk1/5p2/p4bpp/Pprp1b2/3N4/2NQP2P/2B2PP1/R4RK1 w - - 2 20
game:
  white: Arkell, Keith
  black: Carlsen, Magnus
  event: Gausdal
  year: 2002
played: Nxf5
continued: |
  20...  Rxc3 21. Nxh6+ Kh7 22. Nxf7 Rxd3 23. Nxd8 Rd2 24. Ne6 Rc8 25. Bb3 Bxa1 26. Rxa1 Rc3 27. Rb1 Rc4
  28. Nd4 1-0
themes: capture, exchange
text: |
  An extra piece is easily lost when everything hangs together as loosely as White's army does here. The
  bishop on f5 attacks his queen, and a rook stares down the c-file at knight and bishop. Stepping aside
  with `20. Qd2?` allows `20... Bxc2 21. Qxc2 b4`, when the pinned knight falls and [the advantage goes
  with it]{Qd2 keeps the game level}. Blocking is worse still: `20. e4? dxe4 21. Nxe4 Bxd4` [drops a
  piece]{e4 loses a piece} at once.

  Arkell removed the attacker with **`20. Nxf5!`**, and Carlsen replied **`20... Rxc3`**. The engine
  tries `20... Bxc3` instead, but after `21. Nxh6+ Kh7 22. Ng4 Bxa1 23. Rxa1` White has two pieces for a
  rook and [a winning position]{Nxf5 leaves White winning}.
  An attacked queen does not always have to move.
notes:
  V: |
    The count finds no loss in the retreat, the block or the capture, though two of them go wrong. The
    {V.C at 3} points for taking a bishop are the whole reason why {V picks Nxf5}.
  V2: |
    The pawn block collects points as a threat and a centre move, and tops the table. Then
    {the safety check rejects e4}, on account of `20... dxe4`, and Arkell's capture is next in line.
