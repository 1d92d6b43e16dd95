title: The queen can wait
fen: r4rk1/1p2q3/p1n2Bpp/3p2N1/1PB5/P3P3/5PPb/R4R1K w - - 0 20
game:
  white: Szabó, László
  black: Kotov, Alexander
  year: 1946
played: Bxd5+
continued: |
  20...  Rf7 21. Bxe7 hxg5 22. Kxh2 Nxe7 23. Bxf7+ Kxf7 24. Rac1 Nc6 25. Rfd1 Ke6 26. Rc5 Rh8+ 27. Kg3 Rh5
  28. Rdd5 Ne7 29. Rxg5 Rh1 30. Rge5+ 1-0
themes: in-between move, check
stars: 3
task: What comes first?
solution: 20. Bxd5+ Rf7 21. Bxf7+
text: |
  The queen will not run away while Black is in check, so the bishop that was hanging on c4 sells itself
  first, and [White is winning]{Bxd5+ leaves White winning}. Taking at once with `20. Bxe7?` [only levels
  the game]{Bxe7 keeps the game level}.
