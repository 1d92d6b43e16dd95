title: A knight with a price on it
fen: r1bqkb1r/1p3ppp/p2p4/4pP1Q/3Nn3/1B6/PPP3PP/R1B2RK1 b kq - 1 12
game:
  white: Naiditsch, Arkadij
  black: Mamedyarov, Shakhriyar
  event: Dortmund
  year: 2010
played: d5
continued: |
  13. Re1 Bc5 14. Rxe4 Bxd4+ 15. Kh1 Qf6 16. Re1 Bxf5 17. c3 Ba7 18. Bxd5 O-O 19. Rf1 Qd6 20. Rxf5 Qxd5
  21. Rxe5 Rae8 22. Bf4 Rxe5 23. Qxe5 Qxe5 24. Bxe5 f6 25. Bc7 Re8 26. Rd1 Re2 27. b3 Rxa2 28. g3 Ra3
  29. Rb1 h5 30. Bd6 Ra2 31. Re1 Rd2 32. Bb8 Bxb8 33. Re8+ Kf7 34. Rxb8 Rd7 35. Kg2 Ke6 36. Kf3 Kf5 37. h3
  Rd3+ 38. Kf2 b5 39. Rc8 h4 40. gxh4 Rxh3 41. Rc7 Kg6 42. Rc6 b4 43. cxb4 Rxh4 44. Rb6 Re4 45. Kf3 Kf5
  46. Rb7 g5 47. b5 a5 0-1
themes: poisoned capture, mate
text: |
  White has left a knight to be taken by a pawn, which ought to make anyone suspicious. Queen and bishop
  both bear on f7, and only the king defends it, so {White threatens mate}. The greedy `12... exd4??` does
  nothing about `13. Qxf7#`.

  There are two honest ways to defend: guard the pawn with the queen, or cut one of the lines that lead
  to it. Mamedyarov played **`12... d5`**, which is [the engine's choice too]{the engine prefers d5}. It
  blocks the bishop, protects the knight on e4 and leaves White's own knight still hanging, so that [Black
  stands better]{d5 leaves Black better}. A one-square count values a capture on f7 at one pawn and has no
  word for mate. Ask what your opponent threatens before you ask what you can take.
notes:
  V: |
    {V picks exd4}: a knight won, less the pawn on f7, makes *M* = {V.M(exd4)}. No term knows that this
    particular pawn ends the game.
  V2: |
    The first edition's score [takes the knight and is mated]{V picks exd4}. Resolved material plays the
    capture on f7 and [recognises mate]{V2.R(exd4) = -20}. Among the defences, mobility and the centre
    pawn bonus favour `12... d5`.
