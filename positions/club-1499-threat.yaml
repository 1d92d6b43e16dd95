title: Queen and knight on h7
fen: r2q2k1/ppp1r1pp/2n2p2/3p1QN1/1b3P2/1P3NP1/PBP4P/2KR4 b - - 2 16
game:
  event: Rated 1564 against 1499, Lichess
  year: 2026
  result: 1-0
played: g6
continued: 17. Qxf6 Re3 18. Qf7# 1-0
themes: material, defence
task: |
  White's last move put a knight on g5, and he threatens to take on h7 and mate. Find the best defence.
candidates: fxg5, g6, Qd7
text: |
  Black did what most players do when a queen comes close, and attacked her with **`16... g6??`**. That
  shields h7, but the g-pawn was also guarding f6, so its *M* is {S.M(g6)}. A single pawn can matter a good
  deal when it is next to the king: {the game ended 17. Qxf6 Re3?? 18. Qf7# 1-0}. Offering to exchange queens
  by `16... Qd7??` is also charged just one pawn, and `17. Qxh7+ Kf8 18. Qh8#` is the real price.

  A threat can also be met by taking the piece that makes it. The knight has three defenders, which makes it
  look safe, but a pawn attacks it. `16... fxg5!` wins {value(knight)} and gives back at most {value(pawn)},
  so [it is far ahead on material]{S.M decides for fxg5 over g6}. Black [should then win easily]{fxg5 leaves
  Black winning}.
