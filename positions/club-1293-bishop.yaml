title: The queen comes to g6
fen: rnb2rk1/ppp1nppp/3pp1q1/1B4B1/3PP3/2P2N2/P1P2PPP/R2Q1RK1 w - - 2 9
game:
  event: Rated 1293 against 1246, Lichess
  year: 2026
  result: 1-0
played: Bd3
continued: |
  9... f6 10. e5 Qe8 11. Bh4 dxe5 12. dxe5 fxe5 13. Ng5 Ng6 14. Qh5 h6 15. Bxg6 Qc6 16. Bf7+ Kh8 17. Nh7
  Rxf7 18. Qxf7 Nd7 19. Nf6 Nxf6 20. Qf8+ Kh7 21. f4 Qe8 22. Qxe8 Nxe8 23. fxe5 c6 24. Rae1 Bd7 25. Rf8 a5
  26. Rd1 b5 27. Rxd7 1-0
themes: capture, material
task: |
  The black queen has come to g6, where she attacks the pawn on e4. List every loose piece, and then choose.
candidates: Bxe7, Bd3, Re1
text: |
  There are two. White noticed his pawn, and guarded it with **`9. Bd3?`**, which also lines the bishop up
  against the queen. `9. Re1?` is the other sensible defence. But {the knight on e7 is undefended}, and a
  knight is worth more than a pawn.

  After `9. Bxe7` Black does not even have time for the pawn: `9... Qxe4? 10. Bxf8`. Instead {the game went 9.
  Bd3 f6}, and the bishop was soon driven back. White won in the end, on move 27.
