title: Two rooks, one knight
fen: 5k2/1p3pb1/4p3/pP1rP3/4RP2/P5P1/2r1N3/R6K b - - 0 37
game:
  white: Alekhine, Alexander
  black: Mikėnas, Vladas
  event: Kemeri
  year: 1937
played: Rdd2
themes: poisoned capture, fork
text: |
  Nothing defends b5, and a player who only counts will take it. Before you do, look at where the rooks
  would stand. On b5 and c2 they are both a knight's move from d4, and `37... Rxb5 38. Nd4` forks them.
  After `38... Rbc5 39. Nxc2 Rxc2` [Black has paid the exchange for his pawn]{Rxb5 loses material}, and
  [the ending is lost]{Rxb5 leaves Black lost}.

  Mikėnas played **`37... Rdd2`**, [the engine's choice too]{the engine prefers Rdd2}. The doubled rooks
  attack the knight, and after `38. Re1` both white rooks are occupied in guarding it. There is a quick
  test for such accidents: a knight can fork only pieces on squares of the same colour, and b5 and c2
  are both light.
notes:
  V: |
    No black man can be captured at a profit straight after the pawn is taken, so *M* = {V.M(Rxb5)} and
    {V picks Rxb5}. The fork is a quiet move, and quiet replies are never examined.
  V2: |
    The fork costs a rook for a knight, but Black has had a pawn, and the net loss is too small to sound
    the alarm: {the safety check passes Rxb5}. Doubling rooks [shows no pattern]{the scan misses Rdd2}.
  Phi: |
    {Φ points to Q1 and Q3}, which hold the bait and the best move respectively.
  S: |
    Good candidates keep the score honest. Without the capture on its list {S picks b6}, which is sound;
    offered the pawn, {S prefers Rxb5 to b6}.
