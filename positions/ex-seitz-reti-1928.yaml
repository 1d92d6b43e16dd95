title: A bishop under fire
fen: r3r1k1/1ppb1ppp/p7/8/nP2P3/5P2/1BPN1K1P/R3R3 w - - 2 19
game:
  white: Seitz, Jakob
  black: Réti, Richard
  event: Dortmund
  year: 1928
played: Bd4
themes: activity, centralisation
task: Move the bishop, or defend it?
solution: 19. Bd4
text: |
  From the centre the bishop works on two diagonals and denies the knight c3, c5 and b6, and [the
  chances are even]{Bd4 keeps the game level}. Defending the bishop by `19. Rab1` allows `19... Nxb2`,
  trading Black's worst piece for White's best, and [Black is on top]{Rab1 leaves White worse}.
