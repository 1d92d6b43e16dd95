title: A natural developing move
fen: r2qk2r/pp1n1ppp/2pbpn2/6Bb/3PN3/3B1P2/PPP1N1PP/R2Q1RK1 w kq - 4 10
game:
  event: Rated 1593 against 1633, Lichess
  year: 2026
  result: 1-0
played: c4
continued: |
  10... Be7 11. c5 O-O 12. b4 b6 13. Nf4 Bg6 14. Nxf6+ Nxf6 15. Bxg6 hxg6 16. Re1 Qc7 17. a4 Rad8 18. Ne2
  bxc5 19. bxc5 Bxc5 20. Bxf6 gxf6 21. Qd2 e5 22. Qh6 exd4 23. Ng3 d3+ 24. Kh1 Bf2 25. Ne4 Bd4 26. Rad1 f5
  27. Ng5 Bg7 28. Qh7# 1-0
themes: check, capture
task: |
  Black has just developed his knight to d7. What did that change?
candidates: Nxd6+, c4, Nxf6+
text: |
  It came between the queen and the bishop, so that {the bishop on d6 is undefended}. `10. Nxd6+` takes it
  with check. The other check, `10. Nxf6+? Nxf6`, merely exchanges knights.

  Nothing was attacked by Black's move, and White went on with his own plan by **`10. c4?`**. Black put the
  bishop away with **`10... Be7`**, and the game was level again. White did win it, eighteen moves later.
