title: Two pieces attacked, both saved
fen: 2q1rk2/r4p2/p4pQp/1pn5/2B5/4PN2/P4PPP/3R2K1 w - - 2 28
game:
  white: Lautier, Joël
  black: Beliavsky, Alexander
  event: Dortmund
  year: 1995
played: Qxh6+
continued: 28...  Ke7 29. Bxf7 Rh8 30. Qg6 Rd7 31. Nd4 Rf8 32. Nf5+ Kd8 33. Qxf6+ Kc7 34. Rc1 1-0
themes: check, capture
text: |
  Pawns attack both White's queen and his bishop, and he can move only one of them at a time. The queen
  has two safe captures. `28. Qxf6` looks the more menacing, but it gives Black time for `28... bxc4`,
  and then White has to be content with [perpetual check]{Qxf6 keeps the game level}:
  `29. Qxh6+ Kg8 30. Qg5+ Kh7 31. Qh4+`.

  Lautier's **`28. Qxh6+`** rescues the queen without using up his turn. He met **`28... Ke7`** with
  **`29. Bxf7`**. After the simpler `29. Be2` both
  pieces are safe, [a pawn has been collected]{Qxh6+ wins a pawn} on the way, and White has play for his
  material against a king with little shelter. With two pieces attacked, look for a check by either of
  them. It is the usual way of saving both.
notes:
  V: |
    Both captures are charged for the bishop, and the one on f6 gains far more squares. The check makes
    up the difference with almost nothing to spare: {V picks Qxh6+} by {V(Qxh6+)} to {V(Qxf6)}.
  V2: |
    The one-square term says that the bishop is lost after either queen capture. Resolved material tells
    them apart: [a pawn gained]{V2.R(Qxh6+) = 1} with the check, [a pawn lost]{V2.R(Qxf6) = -1} without
    it.
editions:
  v3:
    title: Queen and bishop attacked
    task: |
      Black's pawns attack both the queen and the bishop. Can White save the two of them?
    candidates: Qxh6+, Qxf6, Bxf7
    text: |
      By the count he cannot. All three candidates take a pawn and lose a bishop, for an *M* of {S.M(Qxf6)}.
      With `28. Bxf7? Rxf7` that is just what happens. It happens too after the menacing `28. Qxf6?! bxc4`,
      though there White can escape with a perpetual check: `29. Qxh6+ Kg8 30. Qg5+ Kh7 31. Qh4+`.

      **`28. Qxh6+!`** is different, because Black has no time to take anything. After **`28... Ke7`** it is
      White's move again, and `29. Be2` would have made both pieces safe and [kept the pawn]{Qxh6+ wins a
      pawn}. White has only a bishop for a rook, but the exposed black king makes up for that. Lautier went
      for **`29. Bxf7`** instead, and won five moves later.
