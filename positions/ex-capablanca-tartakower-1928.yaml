title: Who is still at home?
fen: rn2k2r/ppp1q1pp/3b1n2/5bB1/2P5/2N2N2/PP2BPPP/R2QK2R b KQkq - 3 10
game:
  white: Capablanca, José Raúl
  black: Tartakower, Savielly
  event: Bad Kissingen
  year: 1928
played: Nc6
continued: |
  11. Nd5 Qf7 12. O-O O-O-O 13. Nd4 Nxd4 14. Qxd4 c6 15. Bxf6 gxf6 16. Qxf6 Qxf6 17. Nxf6 Be5 18. Bg4 Bxf6
  19. Bxf5+ Kc7 20. Rad1 Bxb2 21. Rxd8 Rxd8 22. Bxh7 Rd4 23. g3 Rxc4 24. h4 b5 25. Kg2 a5 26. h5 Bg7
  27. f4 Bh6 28. Re1 Ra4 29. Bg8 Rd4 30. Re7+ Rd7 31. Rxd7+ Kxd7 32. Kf3 c5 33. g4 c4 34. g5 Bf8 35. h6 a4
  36. f5 Kc6 37. h7 Bg7 38. f6 Bh8 39. f7 1-0
themes: development
stars: 2
task: Castle now, or bring out the knight first?
solution: 10... Nc6
text: |
  It is too soon to castle: `10... O-O 11. Bxf6 gxf6 12. Qd5+` [picks up the pawn on
  b7]{O-O loses a pawn}. The knight comes out first, to the square from which it covers d4, and prepares
  long castling. Black, a pawn down, [remains worse]{Nc6 leaves Black worse}, but all his minor pieces
  are in play.
