title: A check that helps the opponent
fen: r3kbnr/pp1nppp1/2p1q2p/8/3P1B1P/6N1/PPP2PP1/R2QKB1R w KQkq - 2 11
game:
  white: Spielmann, Rudolf
  black: Van Nüss, Alfred
  event: Dortmund
  year: 1928
played: Be2
continued: |
  11...  Qd5 12. Qd2 Nb6 13. b3 e6 14. c4 Qd7 15. Ne4 Be7 16. Qc3 Nf6 17. Nc5 Qc8 18. Qg3 Nbd7 19. Qe3 Nf8
  20. h5 N8d7 21. Bf3 Bxc5 22. dxc5 e5 23. Bxe5 O-O 24. Bxf6 Nxf6 25. O-O-O Qc7 26. Rd6 Rfd8 27. Rhd1 Ne8
  28. R6d4 Rxd4 29. Qxd4 Qa5 30. Kb2 Nf6 31. a3 Qc7 32. Qd6 Rc8 33. b4 a5 34. Re1 axb4 35. axb4 Qd7
  36. Qxd7 Nxd7 37. Bg4 1-0
themes: king walk, development
text: |
  Black has given a check that he may come to regret. His queen stands in front of the e-pawn, which in
  turn locks in the bishop on f8, and she will have to move again. It would be a kindness to exchange
  her: after `11. Qe2?! Qxe2+ 12. Bxe2 e6` Black unravels, and [little is left of White's
  lead]{Qe2 keeps the game level}.

  **`11. Be2`** answers the check with a move that White needed anyway, and keeps the right to castle on
  either side. The game shows the cost to Black: in **`11... Qd5 12. Qd2 Nb6 13. b3 e6 14. c4 Qd7`** he
  spent two more moves on his queen. Even against the best defence [White stands better]{Be2 leaves White
  better}. Leave a badly placed enemy piece on the board.
notes:
  V: |
    The queen would gain more squares on e2, {V.A(Qe2)} to {V.A(Be2)}, but only the bishop's block
    counts as development. {V picks Be2}, and the king move does not make the table.
  V2: |
    Only one answer to the check shows a pattern: {the scan keeps Be2}, as development. It [passes over
    the queen's block]{the scan misses Qe2}, so the tempting exchange is never even scored.
