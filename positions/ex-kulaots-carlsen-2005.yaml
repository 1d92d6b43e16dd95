title: Tension in the centre
fen: q1r3k1/1b2bpp1/pp3n1p/3n4/P3p3/1NPRBP2/2P3PP/3RQB1K w - - 0 22
game:
  white: Kulaots, Kaido
  black: Carlsen, Magnus
  event: Gausdal
  year: 2005
played: fxe4
themes: capture, exchange
task: Meet the threat to the rook.
solution: 22. fxe4 Nxe4 23. Bd4
text: |
  Capturing the attacker gains time by hitting the knight on d5, and [White holds his
  own]{fxe4 keeps the game level}. A retreat lets Black open the long diagonal on his terms:
  `22. R3d2 exf3 23. gxf3 Nxc3` [wins material]{R3d2 loses material}.
