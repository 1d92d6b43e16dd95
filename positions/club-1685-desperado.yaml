title: Recapture, or something first?
fen: r2q1rk1/1bp1Bppp/p3p3/2Pp4/P2Pn3/2N1PN2/5PPP/R2Q1K1R b - - 0 14
game:
  event: Rated 1729 against 1685, Lichess
  year: 2026
  result: 0-1
played: Nxc3
continued: |
  15. Bxd8 Nxd1 16. Rxd1 Rfxd8 17. Ke2 Bc6 18. a5 Bb5+ 19. Kd2 c6 20. Ne5 f6 21. Nf3 g5 22. h4 h6 23. hxg5
  hxg5 24. g4 Kg7 25. Rh2 Kg6 26. Rdh1 Kg7 27. Rh7+ Kg8 28. R1h6 Rf8 29. Rg6+ Kxh7 30. Nxg5+ Kxg6 31. Nxe6
  Rfe8 32. Nc7 Kg5 33. Nxe8 Rxe8 34. Kc3 Kxg4 0-1
themes: capture, in-between move
task: |
  White's bishop has just captured on e7. Black can recapture, or take a knight first and attack the white
  queen. Count both.
candidates: Qxe7, Nxc3, Qd7
text: |
  `14... Qxe7` restores the balance and leaves nothing loose, while `14... Qd7? 15. Bxf8` does neither. Black
  saw something cleverer in **`14... Nxc3?`**. Its *M* is {S.M(Nxc3)}, because the count lets White take the
  queen and does not let Black take one back. The routine's last rule says that he may play it only after calculating to
  the end.

  Presumably he saw **`15. Bxd8 Nxd1`**, with everything level. But it is White's move, and the bishop can
  take one more pawn on its way out, by `16. Bxc7!`, while the knight on d1 is still attacked and short of
  squares. White missed this, and played **`16. Rxd1?`**. Black recaptured on d8 and went on to win.
