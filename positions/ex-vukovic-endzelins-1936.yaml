fen: r1bq1rk1/pp2bppp/2n1pn2/8/3P4/PQNB4/1P2NPPP/R1BR2K1 b - - 4 12
game:
  white: Vukovic, Vladimir
  black: Endzelins, Lucius
  event: Munich
  year: 1936
played: b6
continued: |
  13. Be3 Bb7 14. Qa2 Bd6 15. h3 Ne7 16. Rac1 Ned5 17. Qb1 Nxc3 18. Nxc3 h6 19. Qc2 Rc8 20. Qd2 Bb8
  21. Bxh6 Qd6 22. g3 Qc6 23. d5 exd5 24. Ne2 Qe6 25. Bxg7 Kxg7 26. Qg5+ Kh8 27. Qh4+ Kg7 28. Nd4 Rg8
  29. Qg5+ Kf8 30. Nxe6+ Ke7 31. Ng7 Rxg7 32. Qxg7 Rg8 33. Re1+ 1-0
ask: quadrant
stars: 3
text: |
  Knight and queen attack d4, and [it has one defender]{d4 is attacked twice and defended once}, since the
  bishop blocks the d-file. Even so Q3, with {Φ.N(Q3)} moves, [stays behind both home quadrants]{Φ prefers
  Q2 to Q3}.
