title: A queen under attack
fen: 2R5/p2r2kp/P1pq2p1/2p1pp2/2P1Q3/2P3P1/4PPKP/8 w - - 0 33
game:
  white: Bacrot, Étienne
  black: Kramnik, Vladimir
  event: Dortmund
  year: 2005
played: Qxc6
themes: material, capture
text: |
  The capture `Qxc6` rescues the queen and takes a pawn.
