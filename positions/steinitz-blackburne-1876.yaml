title: Two rooks on offer
fen: 2r5/p4kbp/4R3/5p2/3p2pP/8/PPb2BP1/3RN1K1 b - - 0 26
game:
  white: Steinitz, Wilhelm
  black: Blackburne, Joseph
  event: London
  year: 1876
played: Bxd1
continued: |
  27. Rd6 Ke7 28. Ra6 Rc7 29. Kf1 Rd7 30. Ra3 Ke6 31. Nd3 Bf8 32. Ra5 Bc2 33. Ke2 Kf6 34. Ra6+ Kg7
  35. Rxa7 Rxa7 36. Bxd4+ Kf7 37. Bxa7 Bd6 38. Be3 Ke6 39. Kd2 Bxd3 40. Kxd3 Kd5 41. a4 f4 42. Bf2 g3
  43. Bg1 Bb4 44. Ke2 Ba5 45. Kf3 Kc4 46. Kxf4 Bc7+ 47. Kg5 Bd8+ 48. Kg4 Bc7 49. Be3 Be5 50. a5 Kb5 51. b4
  Bd6 52. Bc5 Be5 53. Kf5 Bc3 54. h5 Ka6 55. Ke6 1-0
themes: material, capture
text: |
  Black is a rook down, and both white rooks are attacked. He will get only one of them, so the question
  is which capture leaves his own house in order.

  `26... Kxe6` centralises the king, but the other rook escapes with `27. Rc1`, pinning the bishop
  against the rook on c8 and attacking it a second time. Black [has thrown away much of his
  advantage]{loss(Kxe6) > 2}. Blackburne's **`26... Bxd1`** takes the bishop out of the knight's reach
  and removes the rook that was bearing down on d4. White must still spend a move on the survivor, and after the engine's
  `27. Ra6 Rc7` the two bishops and the extra passed pawn give Black [a won
  game]{Bxd1 leaves Black winning}.
notes:
  V: |
    After the king's capture d4 is still loose, so *M* is {V.M(Kxe6)} against {V.M(Bxd1)}. The king is
    also [marked down for walking]{V.W(Kxe6) = 1}, and {V picks Bxd1}.
  V2: |
    Each capture resolves to a rook. The king's gets {V2.W} as a king walk and loses [a little
    material]{V2.M(Kxe6) < V2.M(Bxd1)} besides, so {V2 picks Bxd1} without having seen the pin.
editions:
  v3:
    task: |
      Black is a rook down for a pawn, and he can take either white rook. Which?
    candidates: Bxd1, Kxe6
    text: |
      Each capture takes {value(rook)}, so the difference must lie in what it leaves. Look at d4. At present
      {d4 is attacked twice and defended once}, and one of the attackers is the rook on d1.

      After `26... Kxe6?` that is still so, and *M* is only {S.M(Kxe6)}. The surviving rook has something even
      better to do, for `27. Rc1` pins the bishop on c2 and attacks it a second time. [Much of Black's
      advantage is gone]{loss(Kxe6) > 2}.

      **`26... Bxd1!`** removes an attacker of the pawn and keeps the full {S.M(Bxd1)}. White must spend a
      move on his other rook, and Black is left with two bishops, an extra passed pawn and [a winning
      position]{Bxd1 leaves Black winning}. Blackburne chose correctly, and still contrived to lose the game.
