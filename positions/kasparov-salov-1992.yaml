title: Where should the knight go?
fen: r1bqk2r/p2pppbp/2p2np1/2p1P3/8/5N2/PPPP1PPP/RNBQR1K1 b kq - 0 7
game:
  white: Kasparov, Garry
  black: Salov, Valery
  event: Dortmund
  year: 1992
played: Nd5
continued: |
  8. c4 Nc7 9. d4 cxd4 10. Qxd4 O-O 11. Qh4 d6 12. Bh6 Ne6 13. Nc3 f6 14. Bxg7 Kxg7 15. exf6+ Rxf6 16. Ng5
  Nxg5 17. Qxg5 Qf8 18. Re2 Ba6 19. b3 e5 20. Rd1 Rf4 21. Red2 Rd8 22. Qg3 c5 23. Ne2 Rf5 24. Qe3 Bb7
  25. f3 h5 26. Rd3 Rd7 27. Nc3 Bc6 28. Qd2 Rf6 29. Nd5 Re6 30. h3 Qf5 31. Re1 Qf7 32. a3 Rd8 33. b4 cxb4
  34. axb4 Qb7 35. b5 Bxd5 36. Rxd5 Qb6+ 37. Kh2 Rc8 38. f4 Rce8 39. fxe5 dxe5 40. Rd7+ R8e7 41. Qd5 Kh6
  42. Qd2+ Kh7 43. Rf1 e4 44. Rf7+ Rxf7 45. Rxf7+ Kg8 46. Qd7 Qb8+ 47. Kg1 Qe5 48. Rg7+ Qxg7 49. Qxe6+ Kh7
  50. Qxe4 Qc3 51. Qe7+ Kh6 52. Qxa7 Qc1+ 53. Kh2 Qxc4 54. Qb8 1-0
themes: activity, centralisation
text: |
  Four safe squares are open to the knight that White's e-pawn is attacking. From g4 it attacks the
  pawn, but `7... Ng4 8. h3 Nh6` puts it on the rim after all. `7... Nh5` goes there directly, and
  `7... Ng8` undoes a move. None of these loses anything, yet [even the best of them leaves Black
  worse]{Ng4 leaves Black worse}.

  {The engine prefers 7... Nd5}. The knight can be driven from there too, but it has somewhere to go:
  `8. c4 Nc7 9. d4 cxd4 10. Qxd4 Ne6` brings it to a fine post with an attack on the queen. That is the
  practical value of the centre. A knight there has many exits, and one of them is likely to be good.
notes:
  V: |
    Activity is the only term in play. The knight keeps its full reach on d5, whereas g4 scores
    {V.A(Ng4)} and h5 scores {V.A(Nh5)}, so {V picks Nd5}.
  V2: |
    With nothing to win or lose, the small terms decide. Of the safe squares, only d5 is [nearer the
    centre]{V2.C(Nd5) = 1}; on h5 the knight is further out and [costs mobility too]{V2.B(Nh5) < 0}.
editions:
  v3:
    task: |
      White's e-pawn has advanced and attacks the knight. Choose a square for it.
    candidates: Nd5, Ng4, Ng8
    text: |
      Nothing is lost by any of the three moves and none gives check, so the rings decide. The knight starts
      in ring 1. Going home by `7... Ng8` takes it two rings out. `7... Ng4` looks active, since it attacks
      e5, but that is one ring out, and `8. h3 Nh6` sends it to the edge after all.

      Salov's **`7... Nd5`** goes one ring in. The knight can be chased from there too, but it has good
      squares to go to. After **`8. c4 Nc7`** it was on its way to e6.
