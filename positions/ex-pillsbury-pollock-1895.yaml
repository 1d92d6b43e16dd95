title: A pawn in need of a friend
fen: r1bqkb1r/2p2ppp/p1n5/1p1pP3/4n3/1B3N2/PPP2PPP/RNBQ1RK1 b kq - 0 8
game:
  white: Pillsbury, Harry
  black: Pollock, William
  event: Hastings
  year: 1895
played: Be6
continued: |
  9. c3 Be7 10. Re1 O-O 11. Nd4 Nxd4 12. cxd4 c6 13. f3 Ng5 14. Nc3 Bf5 15. g4 Bc8 16. f4 b4 17. Na4 Ne4
  18. f5 Bg5 19. Qf3 Bxc1 20. Raxc1 Qh4 21. Re2 Ng5 22. Qg3 Qxg3+ 23. hxg3 Nf3+ 24. Kf2 Nxd4 25. Rd2 Nxb3
  26. axb3 Bb7 27. Nc5 Bc8 28. Ke3 h5 29. Kf4 g6 30. Kg5 Kg7 31. f6+ Kh7 32. Nd3 Bxg4 33. Rxc6 Rfe8
  34. Rc7 Kg8 35. Kh6 Bf3 36. Re7 Kf8 37. Rxe8+ Rxe8 38. Kg5 Be4 39. Kf4 Rc8 40. Nxb4 Rc5 41. Nxa6 Rb5
  42. Ke3 Rxb3+ 43. Kd4 Rxg3 44. Nc5 h4 45. b4 h3 46. Ra2 Kg8 47. Ra8+ Kh7 48. e6 fxe6 49. Nxe4 dxe4
  50. f7 Rf3 51. f8=Q Rxf8 52. Rxf8 g5 53. Kxe4 g4 54. Rf1 e5 55. b5 g3 56. Rh1 1-0
themes: development, defence
stars: 2
task: Bring out the right piece.
solution: 8... Be6
text: |
  Queen and bishop attack d5, which has one defender. Black adds a second and develops, reaching the
  main position of the Open Spanish. The livelier `8... Bc5?` [loses a piece]{Bc5 loses a piece} to
  `9. Qxd5 Qxd5 10. Bxd5`, forking the knights.
editions:
  v3:
    ask: scores, choice
    candidates: Be6, Bc5, Nxe5
