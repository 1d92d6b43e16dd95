title: A choice of captures
fen: 2r3k1/4ppbp/3p2p1/3P4/3N2P1/1r1nBP2/1P1R1R1P/1K6 b - - 1 24
game:
  white: Barendse, T.
  black: Carlsen, Magnus
  event: Wijk aan Zee
  year: 2004
played: Bxd4
continued: 25. Bxd4 Nxf2 26. Rxf2 Rd3 27. Bc3 Rcxc3 28. bxc3 Rxc3 29. Re2 Kf8 0-1
themes: activity, capture
stars: 3
solution: 24... Bxd4 25. Bxd4 Nxf2 26. Bxf2 Rxf3
text: |
  First remove the knight that attacks your own rook; White's will still be there afterwards. Black ends
  with a rook and a pawn for a bishop. The hasty `24... Nxf2? 25. Nxb3` is rook for rook, and [only
  level]{Nxf2 keeps the game level}.
editions:
  v1:
    task: Both sides have a rook attacked. What now?
  v2:
    task: Both sides have a rook attacked. What now?
  v3:
    ask: quadrant, scores, choice
    candidates: Bxd4, Nxf2, Rc1+
