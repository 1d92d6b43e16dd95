title: Two attackers on f7
fen: r1bqkb1r/pppp1ppp/2n2n2/4p1N1/2B1P3/8/PPPP1PPP/RNBQK2R b KQkq - 5 4
game:
  white: Mamedyarov, Shakhriyar
  black: Naiditsch, Arkadij
  event: Dortmund
  year: 2007
played: d5
themes: material, defence
text: |
  Every beginner meets this position, and grandmasters still play it. Knight and bishop attack f7, and
  only the king defends it. Adding a guard seems logical, but `4... Qe7 5. Bxf7+` [loses the pawn
  regardless]{Qe7 loses a pawn}, because a queen cannot afford to recapture where a knight will take
  her. The counterattack `4... Bc5 5. Nxf7 Bxf2+` is great fun and [objectively
  dubious]{Bc5 leaves Black worse}.

  The sound defence is to cut off one of the attackers with **`4... d5`**. In the main line,
  `5. exd5 Na5 6. Bb5+ c6 7. dxc6 bxc6`, Black gives up a pawn on his own terms, and the time he gains
  against White's two advanced pieces is [full value for it]{d5 keeps the game level}. In counting
  defenders, their price matters as much as their number.
notes:
  V: |
    Developing a bishop earns {V.D} points and some squares, and very nearly pays for f7. The fork that
    would follow is not counted at all, so it is by a whisker that {V picks d5}.
  V2: |
    One move shows three patterns: it attacks the bishop, rescues f7 and advances a centre pawn. Chasing
    the knight instead is no defence, and {the safety check rejects h6} because of `5. Nxf7`.
  Phi: |
    The weak pawn puts the kingside first, but the remedy lies across the border:
    {Φ points to Q2 and Q1}.
  S: |
    The pawn and the bishop would each come {S.C(d5)} rings inwards. Only the pawn saves material, and
    {S picks d5}.
