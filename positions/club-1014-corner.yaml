title: Pieces still at home
fen: rnb1kb1r/pp3ppp/2p1p3/3q4/3P1QP1/8/PPP2P1P/R1B1KBNR b KQkq - 2 8
game:
  event: Rated 1041 against 1014, Lichess
  year: 2026
  result: 1-0
played: Nd7
continued: |
  9. Nf3 Nb6 10. Bg2 Bd6 11. Ne5 Qxg2 12. Qxf7+ Kd8 13. Bg5+ Be7 14. Qxe7# 1-0
themes: capture, material
task: |
  White has just put his queen on f4. Black has pieces to develop, but is anything loose?
candidates: Qxh1, Nd7, Bd6
text: |
  White's g-pawn has run up to g4, and nothing is left on the long diagonal. {The queen on d5 attacks the rook
  on h1}. It is right to be wary of sending a queen into the corner, so check that she can get out: after
  `8... Qxh1 9. Nf3 Bd6 10. Qxd6 Qxf3` she has, and Black is a rook up.

  `8... Bd6?` develops with an attack on the queen, but it lets White off with `9. Qf3`. Black chose the
  quieter **`8... Nd7?`**, and after **`9. Nf3`** the diagonal was closed. He was mated five moves later.
