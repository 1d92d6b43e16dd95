title: Never too late to develop
fen: 1r1r2k1/p2b1ppp/Bn2pn2/8/1P2P3/RN3P2/6PP/2B1K2R w K - 5 21
game:
  white: Sämisch, Friedrich
  black: Johner, Paul
  event: Dortmund
  year: 1928
played: Bf4
continued: 21...  Ra8 22. O-O Bc8 23. Be2 Ne8 24. Rfa1 a6 25. b5 Kf8 26. bxa6 Nd6 27. Rd1 Ke7 28. Na5 1-0
themes: development
text: |
  Twenty moves have gone by, the queens are off, and White's king and queen's bishop are still on their
  starting squares. It is natural to put the king right first, but `21. O-O?! Nc8` uncovers the rook
  against b4 and gives Black play.

  The bishop has the stronger claim, because **`21. Bf4!`** attacks a rook with no good square. Its
  partner on a6 already controls b7 and c8, and after **`21... Ra8`** Sämisch, who castled, could have
  trapped the rook with `22. Bb7`. The engine gives rook for bishop at once with `21... Na4 22. Bxb8
  Rxb8`, and [White should win]{Bf4 leaves White winning}. Between them two bishops cover both colours,
  which makes them deadly against a rook hemmed in by its own pieces.
notes:
  V: |
    The development bonus has no expiry date. Castling earns it too, but the bishop also gains
    {V.A(Bf4)} squares, and {V picks Bf4} without knowing that a rook is caught.
  V2: |
    The bishop move has a threat, mobility and centralisation to its name, and still falls just short of
    the {V2.G} for castling. {V2 picks O-O}; to the score, a trapped rook is one more attacked piece.
editions:
  v3:
    title: Still at home
    task: |
      The queens are off, and after twenty moves White's king and one bishop have not stirred. Which should
      move first?
    candidates: Bf4, O-O, Kf2
    text: |
      Castling scores zero, and `21. Kf2`, a sensible move in an ending, gains one ring. Either would leave
      White [better]{O-O leaves White better}, and either would miss the chance of the game.

      **`21. Bf4!`** gains two rings, and from its new square the bishop attacks a rook that is short of
      squares. [The other bishop covers b7 and c8]{the bishop on a6 attacks b7 and c8}, so only the corner
      is left. Johner went there, **`21... Ra8`**, and now `22. Bb7` would have trapped the rook and won it
      for a bishop. Sämisch castled instead, **`22. O-O`**, leaving the rook shut in, and won in six more
      moves.
