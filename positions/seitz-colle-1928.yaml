title: Take before you run
fen: rnbqkb1r/pp2pppp/2p2n2/1B1P4/8/8/PPPP1PPP/RNBQK1NR w KQkq - 0 4
game:
  white: Seitz, Jakob
  black: Colle, Edgar
  event: Dortmund
  year: 1928
played: dxc6
continued: |
  4...  bxc6 5. Bc4 e5 6. d3 Bc5 7. Be3 Bxe3 8. fxe3 Qb6 9. Nd2 Bg4 10. Ngf3 Qxe3+ 11. Qe2 Qxe2+ 12. Kxe2
  Nbd7 13. Kf2 Bxf3 14. gxf3 O-O 15. Rae1 Nd5 16. Rhg1 Rab8 17. Bb3 Rb4 18. Nc4 f6 19. Ne3 Nb6 20. Ng2 Nc8
  21. Re4 Rb7 22. Rc4 Nce7 23. Ne3 Kh8 24. Rc5 Nf4 25. Rd1 Rd8 26. Ng2 Nxg2 27. Kxg2 Nf5 28. Re1 Nd4
  29. Re4 g5 30. Kf2 Rd6 31. Ra5 Kg7 32. Ra3 Kg6 33. Ke3 Re7 34. Kf2 h5 35. Ra5 Rb7 36. Ra6 Kf5 37. h3 Rd8
  38. Ra5 Rh7 39. Kg3 Rb7 40. Kf2 Rdd7 41. Kg3 Rb8 42. Kf2 Kg6 43. Rc5 Rd6 44. Ra5 Rb7 45. h4 Re7 46. Kg2
  Kf5 47. Kf2 Rd8 48. Rc5 Rd6 49. Ke3 gxh4 50. Rxh4 Kg6 51. Re4 h4 52. Kf2 Rh7 53. f4 exf4 54. Rxf4 f5
  55. Re5 h3 56. Kg1 Kg5 57. Rf2 Kg4 58. Kh1 Kg3 59. Rf1 Rf6 60. Re3+ Kh4 61. Rf4+ Kg5 62. Rxd4 1-0
themes: material, capture
text: |
  Black has blocked a check with a pawn that attacks the bishop, and he is attacking d5 as well. If the
  bishop retreats, the extra pawn goes: `4. Be2 cxd5` gives Black [a level game]{Be2 keeps the game level}
  and more pawns in the centre, and `4. Ba4 Qxd5` is no improvement.

  There is no need to retreat, because the attacker can be taken. **`4. dxc6`** trades off a pawn that was
  doomed anyway, and it leaves Black no time for anything but a recapture. Colle chose **`4... bxc6`**.
  After the engine's `4... Nxc6 5. Nf3` he has open lines and quick development, but [not quite enough for
  the pawn]{dxc6 leaves White better}. Of the ways to meet a threat, capturing the piece that makes it is
  the first to examine.
notes:
  V: |
    The capture wins nothing, since Black takes back: *M* = {V.M(dxc6)}. It comes first because every
    retreat [leaves a pawn behind]{V.M(Be2) = -1}, and so {V picks dxc6}.
  V2: |
    Both retreats in the table [give back the pawn]{V2.R(Bd3) = -1}. The capture loses nothing and is
    paid {V2.E} as an even trade, so {V2 picks dxc6} by a distance.
editions:
  v3:
    title: A check that has been blocked
    task: |
      Colle has blocked a check with his c-pawn. Which white pieces are now loose? Count the exchange on c6
      both ways, starting with the pawn and with the bishop.
    candidates: dxc6, Bxc6+, Be2
    text: |
      Two are loose: the bishop, and the extra pawn on d5. A retreat such as `4. Be2` saves only the first,
      and `4... cxd5` [levels the game]{Be2 keeps the game level}.

      So look at c6, which [is attacked twice and defended twice]{c6 is attacked twice and defended twice}.
      White cannot win anything there, but the order still matters. Starting with the check,
      `4. Bxc6+? bxc6 5. dxc6 Nxc6`, he gives a bishop and a pawn for two pawns. Seitz sent the cheaper
      piece in first, **`4. dxc6!`**, and after **`4... bxc6`** he stopped capturing and played
      **`5. Bc4`**. He had traded his doomed pawn for a healthy one, and [was still a pawn
      up]{then White is a pawn up}.
