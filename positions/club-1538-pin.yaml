title: The question to the bishop
fen: rnbqkb1r/ppp2pp1/5n1p/3pp1B1/2PP4/2N5/PP2PPPP/R2QKBNR w KQkq - 0 5
game:
  event: Rated 1538 against 1532, Lichess
  year: 2026
  result: 1-0
played: Bh4
continued: |
  5... g5 6. Bg3 exd4 7. Qxd4 c6 8. e3 Bb4 9. cxd5 Bxc3+ 10. bxc3 cxd5 11. Bb5+ Bd7 12. a4 Bxb5 13. axb5
  Nbd7 14. Nf3 Qb6 15. Qxb6 Nxb6 16. O-O Ne4 17. Rac1 Nxg3 18. fxg3 O-O-O 19. Ne5 Rh7 20. Nxf7 Rf8 21. Nd6+
  Kd7 22. Rxf8 1-0
themes: exchange, defence
task: |
  Black has put the question to the bishop, with four pawns facing each other in the centre. Does White keep
  the pin?
candidates: Bxf6, Bh4, Be3
text: |
  In most Queen's Gambits the bishop drops back to h4, and White played **`5. Bh4?`** here. But the pawn on c4
  is loose as well as the bishop, and a retreat leaves Black free to start capturing. He broke the pin first,
  and {the game went 5. Bh4 g5 6. Bg3 exd4}. `5. Be3?` guards d4, but `5... exd4 6. Bxd4 dxc4` still costs a
  pawn.

  `5. Bxf6` deals with the bishop without spending a move, since Black must recapture. It also removes a
  defender of d5, and after `5... Qxf6 6. dxe5 Qb6 7. Nxd5` it is White who is taking the pawns.
