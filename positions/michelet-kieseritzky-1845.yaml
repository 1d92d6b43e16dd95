title: A wild King’s Gambit
fen: rnb1kr2/ppp4p/3p1n1b/6N1/2BPP1p1/2NK1pP1/PPP3qP/R1BQ3R b q - 6 14
game:
  white: Michelet
  black: Kieseritzky, Lionel
  year: 1845
  result: 1-0
played: Nc6
continued: |
  15. a3 Bxg5 16. Bxg5 Nxe4 17. Qe1 Bf5 18. Nxe4 f2 19. Qe3 Kd7 20. Bd5 Rae8 21. Raf1 Bxe4+
  22. Bxe4 Rf3 23. Qxf3 gxf3 24. Bf5+ Re6 25. d5 Ne5+ 26. Ke4 h5 27. dxe6+ Ke8 28. Bf6 h4 29. Bxe5
  dxe5 30. Kxe5 hxg3 31. h3 Qxh1 32. Kf6 Qxf1 33. Bg6+ Kd8 34. e7+ Kd7 35. e8=Q+ Kd6 36. Qe6+
themes: development
task: |
  This King's Gambit looks wild, with Black's queen on g2 and White's king on d3. Is anything really loose?
  Decide where Black should look.
candidates: Nc6, Bxg5, Nbd7
text: |
  Most of the contact is on the kingside, and none of it wins anything. White's queen defends the rook on h1,
  his bishop defends the knight on g5, and Black's knight defends h7. So count moves. Black has {Φ.N(Q1)}
  into Q1, where three of his pieces have yet to stir, and {Φ.N(Q2)} into [each kingside quadrant]{Φ.N(Q2) = Φ.N(Q4)}.

  The trade `14... Bxg5 15. Bxg5` in Q2 is playable, but it brings out White's bishop for him. In Q1,
  `14... Nbd7?` shuts in Black's own. Kieseritzky played **`14... Nc6!`**, which aims at b4, where the
  knight would give check. White spent a move on **`15. a3`**, and [Black stands
  better]{Nc6 leaves Black better}. He went wrong later, and lost.
