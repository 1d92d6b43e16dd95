title: The knight finds its way out
fen: 2r3k1/1R4nN/6p1/4p2p/8/7P/2P2PPK/8 w - - 2 46
game:
  white: Adams, Michael
  black: Gelfand, Boris
  event: Dortmund
  year: 2006
played: Nf6+
themes: check
text: |
  White is a pawn up, but his knight has strayed to h7, where the king attacks it, and c2 is hanging as
  well. Two roads lead out. The quiet `46. Ng5` gives Black a free move, and after
  `46... Nf5 47. Nf7 Rxc2 48. Nxe5 Rxf2` his pieces are so active that [White's advantage is
  gone]{Ng5 keeps the game level}.

  Adams took the other, **`46. Nf6+`**, and the knight never has to pause for breath:
  `46... Kf8 47. Nd7+ Kg8 48. Nxe5 Rxc2 49. Nxg6`. Black gets the c-pawn, as he was always going to, but
  he has paid two for it and [the ending is won for White]{Nf6+ leaves White winning}. The knight
  reaches e5 in three moves by either route. The difference is that on this one the first two are
  checks.
notes:
  V: |
    Both escapes are charged for the pawn on c2. One of them is a safe check and also gains more
    squares, so {V picks Nf6+} by {V(Nf6+)} to {V(Ng5)}.
  V2: |
    The count of safe replies measures exactly this difference. Black has {V2.O(Nf6+)} after the check,
    both with the king, and {V2.O(Ng5)} after the quiet retreat, so {V2 picks Nf6+}.
  Phi: |
    A knight at stake outweighs a pawn at stake: {Φ points to Q4 and Q1}.
  S: |
    From the edge to f6 is {S.C(Nf6+)} rings, and the check comes on top. {S picks Nf6+} with plenty to
    spare.
