title: First stop the pawn
fen: 6k1/1P1bnpp1/p6p/2N5/3n4/1B5P/5PPK/8 b - - 0 34
game:
  white: Carlsen, Magnus
  black: Anand, Viswanathan
  event: Bilbao
  year: 2010
played: Nec6
continued: |
  35. Ba4 Be8 36. Nxa6 Kf8 37. Kg3 Ke7 38. Kf4 Ne6+ 39. Ke3 Ned8 40. Bxc6 Nxc6 41. h4 Kd6 42. g4 Bd7
  43. g5 hxg5 44. hxg5 g6 45. f4 Be6 0-1
themes: promotion, defence
text: |
  Black is a piece ahead and has two worries: his bishop is attacked, and the b-pawn is about to queen.
  Only the first shows up in a one-square count. Exchanging with `34... Nxb3??` balances the books, until
  `35. b8=Q+` [ends the discussion]{Nxb3 leaves Black lost}.

  A knight must go to c6 to cover b8, and it matters which. `34... Ndc6?` [loses a piece]{Ndc6 loses a
  piece} to `35. Nxd7`. Anand's **`34... Nec6`** leaves the other knight attacking b3, so that `35. Nxd7`
  can be answered by `35... Nxb3`. Carlsen tried **`35. Ba4`** instead, but [Black had the better of
  it]{Nec6 leaves Black better} and went on to win. Treat an enemy pawn on the seventh rank as a queen
  that you have one move to capture or stop.
notes:
  V: |
    {V picks Nxb3}, reckoning that a bishop taken makes up for a bishop lost. The saving move seems to
    abandon d7 for nothing, and gets {V(Nec6)}.
  V2: |
    Resolved material [sees the pawn queen]{V2.R(Nxb3) = -8} after the exchange on b3. But stopping a
    pawn is no pattern, and {the scan misses Nec6}. All that it keeps fails the safety check, leaving [a
    useless knight check]{V2 picks Nf3+} on top.
editions:
  v3:
    title: A knight up in the ending
    task: |
      Anand is a knight up, but his bishop is attacked. Is that the most urgent thing on the board?
    candidates: Nec6, Ndc6, Nxb3, Bf5
    text: |
      It is not, because White threatens to queen with check. A promotion is not a capture, so the count
      never sees it coming. The score is content to save the bishop with `34... Bf5??` or to swap pieces
      with `34... Nxb3??`, and [the one]{Bf5 leaves Black lost} loses as surely as [the other]{Nxb3 leaves
      Black lost} to `35. b8=Q+`. The quadrants are right, by luck, and a pawn on the seventh rank is
      warning enough.

      A knight must go to c6 to cover b8, and it matters which. `34... Ndc6?` just [drops the bishop]{Ndc6
      loses a piece} to `35. Nxd7`. Anand chose **`34... Nec6!`**, leaving the other knight where it
      attacks b3, so that `35. Nxd7 Nxb3` would be an even trade. The score [charges both knight moves a
      bishop]{S.M(Nec6) = S.M(Ndc6)}. Carlsen tried **`35. Ba4`**, but [Black stood better]{Nec6 leaves
      Black better} and won.
