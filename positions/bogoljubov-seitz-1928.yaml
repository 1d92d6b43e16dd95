title: Pile up on the pinned piece
fen: 2Q1bk2/p4pp1/2B1pn1p/2q5/1p6/1P4P1/P4P1P/3R2K1 w - - 4 30
game:
  white: Bogoljubov, Efim
  black: Seitz, Jakob
  event: Dortmund
  year: 1928
played: Rd8
continued: 30...  Qe7 31. Bxe8 Nxe8 32. Rd7 Qg5 33. Rxa7 Qd2 34. Qb7 Qd1+ 35. Kg2 Nd6 36. Ra8+ 1-0
themes: pin, quiet move
text: |
  White has a rook for a knight and a pawn, but {Black threatens Qxc6}: once the white queen recaptures,
  she has left the back rank and the bishop on e8 is free to take her. Retreating with `30. Bb7 Qxc8
  31. Bxc8` [keeps a winning advantage]{Bb7 leaves White winning}, with a long ending ahead.

  [Much stronger]{the engine prefers Rd8 to Bb7} is **`30. Rd8!`**, which hands the pin over to the rook.
  Now `30... Qxc6? 31. Qxc6` just loses the queen, and meanwhile e8 is attacked three times. After
  **`30... Qe7 31. Bxe8 Nxe8 32. Rd7 Qg5 33. Rxa7`** Bogoljubov had broken in, and he won three moves
  later. An exchange count lets pinned pieces capture like any others, so it believes that the bishop on c6
  is still hanging.
notes:
  V: |
    Only one move keeps every white piece safe by the count, and so {V picks Bb7}. The rook move is
    fined a whole bishop, *M* = {V.M(Rd8)}, for a capture that Black cannot afford.
  V2: |
    Resolved material does better, and [finds that nothing is lost]{V2.R(Rd8) = 0} on c6. But the
    one-square term still charges for the bishop, and the rook move shows no pattern anyway:
    {the scan misses Rd8}.
editions:
  v3:
    title: A bishop between the queens
    task: |
      White has a rook for a knight and a pawn, but the count says that his bishop is loose. Must it move?
    candidates: Rd8, Bb7, Bxe8
    text: |
      {Black threatens Qxc6}, because the white queen can recapture only by leaving the back rank, and
      that unpins the bishop on e8. Taking first with `30. Bxe8??` opens the c-file and [loses the
      queen]{Bxe8 loses the queen} to `30... Qxc8`. The safe `30. Bb7 Qxc8 31. Bxc8` [should win]{Bb7
      leaves White winning}, after a long ending.

      The pin is the reason to look further. Bogoljubov handed it over to his rook with **`30. Rd8!`**.
      Now `30... Qxc6? 31. Qxc6` costs Black his queen, and meanwhile e8 is attacked three times. After
      **`30... Qe7 31. Bxe8 Nxe8 32. Rd7 Qg5 33. Rxa7`** he won in three more moves.

      The quadrant was right and the score wrong. The count lets a pinned piece capture like any other, so
      it [still thinks the bishop lost]{S.M(Rd8) = -3}.
