title: Tension in the centre
fen: q1r3k1/1b2bpp1/pp3n1p/3n4/P3p3/1NPRBP2/2P3PP/3RQB1K w - - 0 22
game:
  white: Kulaots, Kaido
  black: Carlsen, Magnus
  event: Gausdal
  year: 2005
played: fxe4
continued: |
  22...  Nxe4 23. Bd4 Nf4 24. Rf3 Ng6 25. Kg1 Re8 26. Bc4 Nd6 27. Be2 Nh4 28. Rg3 Ndf5 29. Qf2 Bg5 30. Bf1
  Re4 31. Bd3 Rf4 32. Qe2 Nxg3 33. hxg3 Nxg2 34. gxf4 Nxf4 35. Qe5 f6 36. Qf5 g6 37. Bc4+ Kf8 38. Qd7 Nh3+
  39. Qxh3 1-0
themes: capture, exchange
stars: 3
task: Meet the threat to the rook.
solution: 22. fxe4 Nxe4 23. Bd4
text: |
  Capturing the attacker gains time by hitting the knight on d5, and [White holds his
  own]{fxe4 keeps the game level}. A retreat lets Black open the long diagonal on his terms:
  `22. R3d2? exf3 23. gxf3 Nxc3` [wins material]{R3d2 loses material}.
editions:
  v3:
    ask: scores, choice
    candidates: fxe4, R3d2, Rd4
