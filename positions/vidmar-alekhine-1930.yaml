title: Block the skewer
fen: r1b2rk1/ppp2ppp/3q1n2/4n3/1BB5/P3PP2/1PQ3PP/R3K1NR b KQ - 3 14
game:
  white: Vidmar, Milan
  black: Alekhine, Alexander
  event: San Remo
  year: 1930
played: c5
continued: |
  15. Rd1 Qc6 16. Bd2 Bf5 17. Qxf5 Nxc4 18. Bc1 Rfe8 19. Kf2 Re6 20. Nh3 Ne4+ 21. Ke1 Ned6 22. Qd3 Nxe3
  23. Bxe3 c4 24. Qd5 Rxe3+ 25. Kf2 Qxd5 26. Rxd5 Rd3 27. Rxd3 cxd3 28. Rd1 Nc4 29. Rxd3 Nxb2 30. Rb3 Nc4
  31. Rxb7 Nxa3 32. Ng5 a5 33. Nxf7 a4 34. Nd6 Nc2 35. Rb2 a3 36. Rxc2 a2 37. Rxa2 Rxa2+ 38. Kg3 Kf8
  39. h4 Ke7 40. Ne4 h6 41. Nf2 Ke6 42. Nd3 Kf5 43. Nf4 Ra4 44. Nd3 Rc4 45. Nf2 Rc6 46. Nh3 Ke5 47. h5 Rc2
  48. Nf4 Rd2 49. Nh3 Kd4 50. Nf4 Ke3 51. Ne6 Rd5 52. f4 Rf5 53. Kg4 Rf6 54. f5 Rf7 55. g3 Ke4 56. Nc5+
  Kd4 57. Nb3+ Ke5 0-1
themes: material, defence
text: |
  White's bishop attacks the queen, and behind her on the same diagonal stands the rook on f8. Moving the
  queen therefore solves only half the problem. `14... Qd7? 15. Bxf8 Kxf8` [loses a rook for a
  bishop]{Qd7 loses the exchange}, and although `14... Qb6?! 15. Bxf8 Qxe3+` picks up a pawn for it, Black
  would rather not pay at all.

  Alekhine closed the line with **`14... c5`**. The queen protects the pawn, and now it is the bishop that
  has to move. The game went **`15. Rd1 Qc6 16. Bd2`**, and here the engine's `16... b5` pushes the other
  bishop back too. White's kingside is undeveloped, and [Black is better]{c5 leaves Black better}. Against a
  skewer, a block saves both pieces at once, and a block with a pawn usually gains time.
notes:
  V: |
    The retreat to d7 is charged the difference between rook and bishop, *M* = {V.M(Qd7)}. The pawn
    move costs nothing, and {V picks c5} with a total of {V(c5)}.
  V2: |
    The block is a rescue, a threat and a centre pawn move at once. Moving the queen still loses rook
    for bishop, which is enough for the safety check to [refuse]{the safety check rejects Qb6}
    `14... Qb6`.
editions:
  v3:
    title: A bishop comes to b4
    task: |
      Vidmar's bishop has just come to b4. Which quadrant must Alekhine search? Look at all his moves there,
      and not only the queen's.
    candidates: c5, Qb6, Qd8
    text: |
      The queen is attacked, and she stands in Black's Q1. Nothing else is loose: the knight attacks the
      bishop on c4, but White's queen defends it and the trade would be even.

      Look through the queen, though, and you find the rook on f8. `14... Qd8? 15. Bxf8` costs a rook for a
      bishop, and `14... Qb6?! 15. Bxf8 Qxe3+` gets only a pawn back. Searching a quadrant means trying
      every piece that can move into it, and one of the {Φ.N(Q1)} moves here closes the diagonal. Alekhine
      played **`14... c5!`**, where [the queen protects the pawn]{then the queen on d6 defends c5}. After
      **`15. Rd1 Qc6 16. Bd2`** it was the bishop that had retreated, and [Black stood
      better]{c5 leaves Black better}. He won a long ending.
