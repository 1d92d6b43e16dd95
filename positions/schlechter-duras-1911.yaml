title: One trade removes two guards
fen: 6nk/ppn3pp/4b3/3pP1N1/8/1BPP4/P1P3PP/6K1 w - - 1 24
game:
  white: Schlechter, Carl
  black: Duras, Oldřich
  event: San Sebastián
  year: 1911
played: Nxe6
continued: |
  24...  Nxe6 25. Bxd5 Nd8 26. d4 Ne7 27. Bb3 Nec6 28. Kf2 Na5 29. e6 Nac6 30. d5 Ne7 31. d6 Ndc6 32. dxe7
  Nxe7 33. Kf3 Kg8 34. Ke4 Kf8 35. Ke5 Ke8 36. Bd5 b6 37. Be4 h6 38. Kd6 Kd8 39. Bd3 h5 40. h4 b5 41. Bxb5
  Nf5+ 42. Ke5 Nxh4 43. Bd3 1-0
themes: capture, exchange
text: |
  White has two pawns for a piece, which is not enough, and he has one move in which to get a third. The
  pawn on d5 is attacked once and defended twice, so taking it at once is out of the question. But one
  defender can be exchanged, and the other must then leave its post to recapture.

  After **`24. Nxe6! Nxe6 25. Bxd5`** both guards have gone, and the bishop attacks the knight and b7.
  Following **`25... Nd8 26. d4`** the centre pawns roll, and [it is White who stands
  better]{Nxe6 leaves White better}. Any delay spoils it: `24. Kf2? Ne7` adds a third defender, when
  `25. Nxe6 Nxe6` wins nothing and [White is left struggling]{Kf2 leaves White worse}. A count of
  defenders holds good only while they stay where they are.
notes:
  V: |
    The pawn on d5 falls a move too late for the material term, which reports {V.M(Nxe6)}.
    {V picks Nxe6} all the same, on the strength of the bishop captured.
  V2: |
    Removing a defender is just what resolved material can see. It plays the exchange on e6, goes on to
    d5 and [finds the pawn]{V2.R(Nxe6) = 1}, where the one-square term [finds nothing]{V2.M(Nxe6) = 0}.
