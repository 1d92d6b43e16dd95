title: A retreat costs a move
fen: r3kb1r/pp3ppp/2n2n2/2P5/6b1/3P1NNP/PP3PP1/R1B1KB1R b KQkq - 0 12
game:
  white: Bareev, Evgeny
  black: Lobron, Eric
  event: Dortmund
  year: 1995
played: Bxf3
continued: |
  13. gxf3 Bxc5 14. Be3 Bd4 15. O-O-O Nd5 16. Nf5 Bf6 17. Bc5 b6 18. Ba3 Nd4 19. Re1+ Kd7 20. Nxd4 Bxd4
  21. Re4 Rac8+ 22. Kd2 Bc5 23. Bxc5 Rxc5 24. Be2 f5 25. Rd4 Kd6 26. Bd1 Ke5 27. Ra4 Rc7 28. Bb3 Rd8
  29. f4+ Kf6 30. Rc1 Rxc1 31. Kxc1 Kg6 32. Kd2 Nf6 33. Rxa7 Ne4+ 34. Ke2 Nc5 35. Bc4 Rb8 36. b4 Nb7
  37. a4 Nd6 38. Rd7 Re8+ 39. Kf3 Nxc4 40. dxc4 Re4 1-0
themes: capture, exchange
text: |
  Two pawns behind, Black is counting on getting one back on c5. First he must answer the question put
  to his bishop, for the immediate `12... Bxc5? 13. hxg4` is [hopeless]{Bxc5 leaves Black lost}.

  Many players would keep the bishop on principle. But a retreat costs a move, and one move is all White
  needs: `12... Be6? 13. Be3` or `12... Bd7? 13. d4` protects c5 and [leaves him well on top]{eval(Be6) >
  1.5}. Lobron's **`12... Bxf3`** costs no time at all, because White has to recapture. After **`13. gxf3
  Bxc5`** Black is still a pawn short, yet the white pawns on d3, f2, f3 and h3 are all isolated, d4
  beckons to a knight, and [the compensation is sufficient]{Bxf3 keeps the game level}.
notes:
  V: |
    Bishop for knight is an even trade, yet it collects {V.C at 3} points as a capture. The best retreat
    manages {V(Be6)}, so {V picks Bxf3}, with no idea that White's pawns will suffer.
  V2: |
    An even trade earns {V2.E}, and resolved material adds the pawn on c5, which Black picks up once
    White has recaptured. {V2 picks Bxf3} by a wide margin, and for the right reason.
