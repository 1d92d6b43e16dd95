title: One pawn, two duties
fen: r1bq1rk1/pp2bppp/n3pn2/8/8/P1N2Q2/1PPN1PPP/R1B1KB1R w KQ - 3 11
game:
  white: Carlsen, Magnus
  black: Caruana, Fabiano
  event: Flor & Fjære (blitz)
  year: 2014
played: Bxa6
continued: 1-0
themes: capture, exchange
text: |
  Nobody is eager to give a good bishop for a knight on the rim, which is why this capture is so easy to
  overlook for both sides. But see what holds Black's queenside together. The pawn on b7 protects the
  knight, and it is also the only thing between the queen on f3 and the rook on a8.

  Carlsen played **`11. Bxa6!`**, and the game ended there. Black must either stay a piece down or allow
  `11... bxa6 12. Qxa8`. The queen is in no danger: `12... Qc7` prepares to shut her in, but `13. Qf3`
  brings her back and [White has won a rook]{Bxa6 wins a rook}. After the routine `11. Be2? Nc5` [the game
  would be level]{Be2 keeps the game level}. Even trades deserve a second look, because the recapture
  moves something too.
notes:
  V: |
    The formula sees a plain swap, *M* = {V.M(Bxa6)}. It is also a capture and the bishop's first move,
    and on those modest grounds {V picks Bxa6}, narrowly ahead of quiet development.
  V2: |
    On a6 alone this is an even trade, and [the material term shows nothing]{V2.M(Bxa6) = 0}. Resolved
    material follows the captures across the board to a8 and [reports a clear gain]{V2.R(Bxa6) = 3}.
