title: One knight backs up the other
fen: rn3rk1/ppq2ppp/2pb1n2/3p1bB1/8/1QNP1NP1/PP2PPBP/R4RK1 b - - 7 10
game:
  white: Krämer, Adolf
  black: Van Nüss, Alfred
  event: Dortmund
  year: 1928
played: Nbd7
continued: |
  11. Rac1 Qb6 12. Qc2 Rfe8 13. Rfe1 h6 14. Bxf6 Nxf6 15. e4 dxe4 16. dxe4 Bh7 17. Rcd1 Rad8 18. Nd2 Bb4
  19. Nc4 Qc7 20. f3 Rxd1 21. Rxd1 b5 22. Nd2 Qb6+ 23. Kh1 c5 24. a3 Bxc3 25. Qxc3 Rd8 26. Rc1 c4 27. a4
  a6 28. axb5 axb5 29. b3 cxb3 30. Nxb3 b4 31. Qc4 Kh8 32. Ra1 Bg8 33. Qe2 Nd7 34. Ra6 Qc7 35. Na5 Nc5 0-1
themes: development, defence
text: |
  No black piece is in danger of being lost, but there is a positional threat. The queen has gone to c7,
  so the knight on f6 is protected only by a pawn, and a routine move such as `10... Re8?!` allows
  `11. Bxf6 gxf6`. The king's cover is then broken for good, and [White has the upper
  hand]{Re8 leaves Black worse}.

  **`10... Nbd7`** brings out the last minor piece and connects the rooks. If White now exchanges on f6,
  one knight replaces the other and goes on watching d5 and e4. [The game stays
  level]{Nbd7 keeps the game level}, whereas `10... Na6?!` [leaves Black worse]{Na6 leaves Black worse}.
  An exchange count calls bishop for knight a fair trade however you recapture, so the damage to your
  pawns is something to check for yourself.
notes:
  V: |
    Doubled pawns mean nothing to the formula, but development does. Of the knight's two exits the
    central one gains more squares, {V.A(Nbd7)} to {V.A(Na6)}, and {V picks Nbd7}.
  V2: |
    Putting the question to the bishop earns {V2.T}, and {V2 picks h6}. It provokes the very exchange
    that Black should fear, `11. Bxf6 gxf6`; none of the eleven terms looks at broken pawns.
