title: Which piece takes the pawn?
fen: 8/1R3pk1/6pN/p6p/8/5K1P/r5P1/8 w - - 2 30
game:
  white: Carlsen, Magnus
  black: Gudbrandsen, G.
  event: New York
  year: 2016
played: Nxf7
continued: 30...  Kf6 31. Nd6 Ra3+ 32. Kf2 Ra2+ 33. Kg3 Ra3+ 34. Kh2 Ke5 1-0
themes: material, capture
text: |
  The knight on h6 is attacked by the king and has no way back: black pawns cover both f5 and g4, and
  `30. Ng4? hxg4+` [gives it up for a pawn]{Ng4 loses a piece}. Fortunately f7 is attacked twice and guarded
  once. Which piece should take?

  The hand reaches for `30. Rxf7+?`, since it comes with check and the knight protects the rook. Nothing
  protects the knight, however, and `30... Kxh6` leaves [a level rook ending]{Rxf7+ keeps the game level}.
  After **`30. Nxf7`** the roles are the right way round. The rook guards the knight, a discovered check is
  in the air, and [the extra piece should win]{Nxf7 leaves White winning}. It did, soon after
  **`30... Kf6 31. Nd6`**.
notes:
  V: |
    The rook's capture does earn the bonus for a safe check, but the abandoned knight brings *M* down to
    {V.M(Rxf7+)}. Material is weighted heavily for just such cases, and {V picks Nxf7}.
  V2: |
    The check leaves Black only {V2.O(Rxf7+)} safe replies, but one of them takes the knight, and
    {the safety check rejects Rxf7+}. Capturing with the knight is a rescue and a pawn won in a single
    move.
editions:
  v3:
    task: |
      Carlsen has an extra knight, but Black's king attacks it. Two white pieces can take on f7. Count what
      each capture wins and what it leaves behind.
    candidates: Nxf7, Rxf7+, Ng4
    text: |
      Since {f7 is attacked twice and defended once}, White wins the pawn whichever piece takes it. The
      difference lies on h6. After `30. Rxf7+?` the rook is safe but the knight is still attacked, and
      `30... Kxh6` answers the check by taking it. White has given a knight for a pawn, and [the rook ending
      is level]{Rxf7+ keeps the game level}. Running away is no better: `30. Ng4? hxg4+`.

      Carlsen played **`30. Nxf7!`**, when {then the rook on b7 defends f7} and [he keeps his extra
      piece]{Nxf7 leaves White winning}. The game lasted only four more moves.
