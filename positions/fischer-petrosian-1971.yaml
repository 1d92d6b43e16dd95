title: After the queens have gone
fen: r1b1k2r/4bppp/p4n2/3p4/N7/3B4/PP3PPP/R1B1R1K1 b kq - 0 14
game:
  white: Fischer, Robert
  black: Petrosian, Tigran
  event: Buenos Aires
  year: 1971
  result: 1-0
played: Be6
continued: |
  15. Be3 O-O 16. Bc5 Rfe8 17. Bxe7 Rxe7 18. b4 Kf8 19. Nc5 Bc8 20. f3 Rea7 21. Re5 Bd7 22. Nxd7+
  Rxd7 23. Rc1 Rd6 24. Rc7 Nd7 25. Re2 g6 26. Kf2 h5 27. f4 h4 28. Kf3 f5 29. Ke3 d4+ 30. Kd2 Nb6
  31. Ree7 Nd5 32. Rf7+ Ke8 33. Rb7 Nxf4 34. Bc4
themes: development, defence
task: |
  The queens have just come off, and nothing is loose. Find Petrosian's two busiest quadrants. How should he
  get his pieces out?
candidates: Be6, O-O, Bb7
text: |
  Fischer attacks the pawn on a6 and the bishop on e7, but both are adequately defended. That leaves the
  count of moves: {Φ.N(Q2)} into Q2, {Φ.N(Q1)} into Q1, and only five into the whole of White's half.

  Start in Q2. Castling is the move that Black wants, but {the king on e8 is the only defender of e7}, and
  `14... O-O?? 15. Rxe7` loses a piece. In Q1, `14... Bb7?` develops and leaves the other bishop pinned, and after
  `15. Bf4` Black still cannot castle.

  Petrosian chose **`14... Be6!`**, back in Q2. It closes the e-file, and after **`15. Be3 O-O`** his king
  was safe. [White is still better]{Be6 leaves Black worse}, and Fischer went on to win a famous ending.
