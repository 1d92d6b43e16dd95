title: A queen under attack
fen: 2R5/p2r2kp/P1pq2p1/2p1pp2/2P1Q3/2P3P1/4PPKP/8 w - - 0 33
game:
  white: Bacrot, Étienne
  black: Kramnik, Vladimir
  event: Dortmund
  year: 2005
played: Qxc6
themes: material, capture
task: Where does the queen go?
solution: 33. Qxc6 Kh6 34. Qxc5
text: |
  The queen escapes by capturing, protected by the rook, and [a second pawn
  follows]{Qxc6 wins two pawns}. The counterattack `33. Rxc6` is a miscount: after
  `33... fxe4 34. Rxd6 Rxd6` [White is a rook short]{Rxc6 loses a rook}.
