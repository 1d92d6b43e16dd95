fen: r1b1kb1r/p1q2ppp/1pnpp1n1/4P3/2P4P/2B2N2/PP2QPP1/RN2KB1R w KQkq - 0 12
game:
  white: Euwe, Max
  black: Rubinstein, Akiba
  event: The Hague
  year: 1921
played: exd6
continued: |
  12...  Bxd6 13. Nbd2 Nf4 14. Qe3 Bc5 15. Qe4 f5 16. Qc2 O-O 17. g3 Ng6 18. h5 Nge5 19. Nxe5 Nxe5 20. b4
  Bxf2+ 21. Kxf2 Ng4+ 22. Ke2 Qxg3 23. Bd4 Bb7 24. Rh3 Qd6 25. Qc3 e5 26. Bg1 f4 27. c5 Qh6 28. Ke1 e4
  29. Rh4 Qg5 30. Qh3 Ne3 31. Bxe3 fxe3 32. Bc4+ Kh8 33. Nf1 Qf6 0-1
ask: loose
stars: 2
text: |
  It is [four against three on e5]{e5 is attacked four times and defended three times}. The attacker that is
  easy to miss is the queen, which joins in once the d-pawn has captured. Black's pawn on d6 is [well
  guarded]{d6 is attacked once and defended twice}.
