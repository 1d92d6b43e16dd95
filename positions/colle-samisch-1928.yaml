title: A knight sells itself well
fen: 3r1rk1/pb1pn1p1/1p2p2p/4Np2/2BP1P2/2P4N/PP1n1RPP/4R1K1 b - - 2 21
game:
  white: Colle, Edgar
  black: Sämisch, Friedrich
  event: Dortmund
  year: 1928
played: Nxc4
continued: |
  22. Nxc4 Nc8 23. Rd2 Kf7 24. Ne3 d5 25. g4 Nd6 26. gxf5 exf5 27. Rg2 Rde8 28. Kf2 Re4 29. Reg1 Rg8
  30. Kf3 Re6 31. Nf2 Ba6 32. h4 Nc4 33. Nfd1 Nxe3 34. Nxe3 Bd3 35. Rg3 g6 36. Rd1 Be4+ 37. Kf2 Rc8
  38. Nf1 b5 39. Re1 a5 40. a3 b4 41. axb4 axb4 42. cxb4 Rb8 43. Rb3 Reb6 44. Ree3 Rxb4 45. Nd2 Kf6
  46. Rec3 g5 47. hxg5+ hxg5 48. Rc6+ Kg7 49. Ra3 gxf4 50. b3 R8b7 51. Ra1 Rxd4 52. Rg1+ Kf7 53. Rh6 Re7
  54. Nf3 Bxf3 55. Rh7+ Kf6 56. Rxe7 Kxe7 57. Kxf3 Kf6 58. Ra1 Ke5 59. Rb1 Rb4 60. Re1+ Re4 61. Rb1 d4
  62. b4 d3 63. b5 Kd4 64. b6 d2 0-1
themes: capture, exchange
text: |
  Black's knight is attacked, and e4 looks like the square of its dreams: central, supported by a pawn, and
  with a rook to hit on arrival. But `21... Ne4?` leaves White's bishop alive, and that allows `22. Nxd7`.
  The knight cannot well be taken, since `22... Rxd7 23. Bxe6+` forks king and rook, and so [Black loses a
  pawn]{Ne4 loses a pawn}.

  Sämisch preferred **`21... Nxc4`**. It disposes of the piece that was pinning e6, and the recapture drags
  White's best knight away from e5. After **`22. Nxc4`** Black owns the only bishop, on a fine open
  diagonal, and [stands better]{Nxc4 leaves Black better}.
notes:
  V: |
    The knight gains {V.A(Nxc4)} squares on either c4 or e4, and neither move loses anything by the
    count. Capturing is the only difference between them, so {V picks Nxc4}.
  V2: |
    The {V2.E} for an even trade cancels the {V2.T} for hitting the rook. What tips it is
    [mobility]{V2.B(Nxc4) > V2.B(Ne4)}, helped by White's having {V2.O(Nxc4)} safe replies after the
    exchange and {V2.O(Ne4)} after the leap.
editions:
  v3:
    title: A knight far from home
    task: |
      Sämisch's knight has gone deep into White's position. With Black to move, which quadrant does it stand
      in, and which of his moves end there?
    candidates: Nxc4, Ne4, d5
    text: |
      The knight is on White's queenside, which for Black is Q3. It is loose, since
      {the rook on f2 attacks d2} and nothing defends it. Only {Φ.N(Q3)} black moves end in that quadrant,
      all by the knight, and two of them, to b1 and b3, just lose it. The third is the move that Sämisch
      played, **`21... Nxc4!`**. After **`22. Nxc4`** he had the only bishop and [the better
      game]{Nxc4 leaves Black better}, and he won a long ending.

      The move that most players want to make is `21... Ne4?`, over in Q4. The square is splendid, but
      White's bishop is left alive and `22. Nxd7!` [wins a pawn]{Ne4 loses a pawn}, because
      `22... Rxd7 23. Bxe6+` forks king and rook. The counterattack `21... d5?` also costs a pawn, after
      `22. Rxd2 dxc4 23. Nxc4`.
