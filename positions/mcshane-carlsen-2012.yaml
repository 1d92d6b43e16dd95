title: A Berlin bishop best left alone
fen: r1bqkb1r/pppp1ppp/2nn4/1B2N3/8/8/PPPP1PPP/RNBQR1K1 b kq - 0 6
game:
  white: McShane, Luke
  black: Carlsen, Magnus
  event: London
  year: 2012
played: Be7
themes: poisoned capture, discovered attack
text: |
  This position from the Berlin Defence has caught many beginners. White's bishop on b5 is attacked and
  undefended, yet {6... Nxb5 loses the queen}. The knight on e5 is all that stands between the rook and
  the black king, and it can leave with tempo: `7. Nxc6+ Be7 8. Nxd8`.

  Black has to attend to the file first. Carlsen closed it with **`6... Be7`**, after which the bishop
  really is in danger, and `7. Bf1 Nxe5 8. Rxe5 O-O` [is a sound, level game]{Be7 keeps the game level}.
  The immediate `6... Nxe5 7. Rxe5+ Be7` comes to the same thing. A discovered check is invisible to a
  one-square count, so make it a habit to notice any rook that faces your king, whatever stands between.
notes:
  V: |
    {V picks Nxb5} by a mile, scoring {V(Nxb5)} against {V(Be7)} for Carlsen's move. It does consider
    the reply on c6, but only as knight for knight, without the check that makes recapturing illegal.
  V2: |
    Resolved material follows the discovered check to the queen and [condemns the capture on
    b5]{V2.R(Nxb5) < -5}, which was [the first edition's pick]{V picks Nxb5}. Then
    {the safety check rejects Nd4} for the same fault, leaving a sound exchange.
  Phi: |
    {Φ points to Q1 and Q2}: first the bait, then the e-file.
  S: |
    Given only moves that close the file or remove the knight, {S ties Nxe5 with Be7}, and both are
    good. Put the capture on the list and {S prefers Nxb5 to Be7}.
