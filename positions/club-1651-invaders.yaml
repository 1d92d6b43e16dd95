title: Two visitors
fen: r1bR1b1r/p1B1k3/2p1P2p/2pn4/2B3p1/8/PPP3PP/4R1K1 b - - 0 21
game:
  event: Rated 1665 against 1651, Lichess
  year: 2026
  result: 0-1
played: h5
continued: 22. Bd3 Bg7 23. Rxh8 Bxh8 24. Bf5 Nxc7 0-1
themes: material, capture
task: |
  Black has a piece for a pawn, but a rook and a bishop have got into his position. What should he play?
candidates: Nxc7, h5, Bg7
text: |
  The two intruders look menacing, and Black left them alone with **`21... h5??`**. A count would have shown
  him that {the bishop on c7 is undefended}, and that his own knight is loose, since {d5 is attacked twice and
  defended once}. The pawn move ignores both facts, and so does the more useful `21... Bg7?`. Each has an *M*
  of {S.M(Bg7)}.

  `21... Nxc7` scores {S.M(Nxc7)} for material. It takes a bishop, gets the knight out of danger, and leaves
  the king attacking the rook. Black noticed it three moves later, when luckily it was still there.
