title: A knight with a price on it
fen: r1bqkb1r/1p3ppp/p2p4/4pP1Q/3Nn3/1B6/PPP3PP/R1B2RK1 b kq - 1 12
game:
  white: Naiditsch, Arkadij
  black: Mamedyarov, Shakhriyar
  event: Dortmund
  year: 2010
played: d5
themes: poisoned capture, mate
text: |
  White has left a knight to be taken by a pawn, which ought to make anyone suspicious. Queen and bishop
  both bear on f7, and only the king defends it, so {White threatens mate}. The greedy `12... exd4` does
  nothing about `13. Qxf7#`.

  There are two honest ways to defend: guard the pawn with the queen, or cut one of the lines that lead
  to it. {The engine prefers 12... d5}, as Mamedyarov did. It blocks the bishop, protects the knight on
  e4 and leaves White's own knight still hanging, so that [Black comes out on
  top]{d5 leaves Black better}. A one-square count values a capture on f7 at one pawn and has no word
  for mate. Ask what your opponent threatens before you ask what you can take.
notes:
  V: |
    {V picks exd4}: a knight won, less the pawn on f7, makes *M* = {V.M(exd4)}. No term knows that this
    particular pawn ends the game.
  V2: |
    The first edition's score [takes the knight and is mated]{V picks exd4}. Resolved material plays the
    capture on f7 and [recognises mate]{V2.R(exd4) = -20}. Among the defences, mobility and the centre
    pawn bonus favour `12... d5`.
  Phi: |
    Loose material draws the eye to the wrong places: {Φ points to Q3 and Q2}, while the cure lies in
    {quadrant(d5)}.
  S: |
    Of the defences in sight {S picks Qf6}, the most central, but after `12... Qf6 13. Ne6` White's
    knight escapes in style.
