title: Three against two
fen: r1bqrnk1/pp5p/2p2np1/3pN3/3P2P1/2NBP2P/PPQ5/2KR3R w - - 0 20
game:
  event: Rated 1615 against 1660, Lichess
  year: 2026
  result: 0-1
played: Nxg6
continued: |
  20... hxg6 21. Bxg6 Rxe3 22. g5 N6h7 23. h4 Rh3 24. h5 Qxg5+ 25. Kb1 Rxh1 26. Rxh1 Nxg6 27. hxg6
  Nf6 28. Qf2 Bf5+ 29. Ka1 Kg7 30. Rg1 Ng4 31. Ne2 Re8 32. Nf4 Re4 33. Rf1 Ne3 34. Ne6+ Bxe6
  35. Qf8+ Kxg6 36. Qe8+ Kh6 37. Rh1+ Rh4 38. Qh8+ Kg6
themes: material, exchange
task: |
  White has three pieces aimed at g6, and Black has two defending it. Count the exchange. Should White start
  it?
candidates: Kb1, Nxg6, Bxg6
text: |
  The knight and the bishop attack g6, and the queen waits behind the bishop, so
  {g6 is attacked three times and defended twice}. White may well have stopped counting there. He played
  **`20. Nxg6?`**.

  Keep a running balance instead. The knight takes a pawn, and White is one point up. After **`20... hxg6`**
  he is two down, and after **`21. Bxg6`** one down. If Black went on with `21... Nxg6 22. Qxg6+`, White
  would still be one down, with two pawns and a knight for two pieces, though at least his queen would be
  near the king. But Black need not go on. He played **`21... Rxe3`**, taking a pawn that the knight had
  been shielding, and won the game with his extra piece.

  Starting with `20. Bxg6? hxg6 21. Nxg6` gives the same balance. The trouble is that Black's first defender
  is a pawn and White's cheapest attacker is worth three. No number of pieces in the queue can recover that,
  because there is only one more pawn to be had on the square. The exchange on g6 is worth {exchange(g6)}.

  White had no need to hurry. His knight is strong, Black's queenside is undeveloped, and after a useful
  move such as `20. Kb1`, followed by bringing a rook to the f-file, [he stands
  better]{Kb1 leaves White better}.
