title: Castling does three jobs
fen: r1b1k2r/ppp2ppp/2n5/3qp3/1b6/2NP4/PPP1NPPP/R1BQK2R w KQkq - 0 8
game:
  white: Spielmann, Rudolf
  black: Réti, Richard
  event: Dortmund
  year: 1928
played: O-O
continued: 8...  Qa5 9. a3 O-O 10. Be3 Bxc3 11. Nxc3 Nd4 12. b4 Qa6 13. f4 Qc6 14. Qd2 Qxc3 0-1
themes: development, castling, pin
text: |
  The black queen sits on d5 under the nose of a knight that cannot take her, because it is pinned. From
  there {Black threatens Qxg2}. White could guard the pawn with `8. f3` or `8. Rg1`, but the first
  loosens his position and the second gives up castling on that side.

  **`8. O-O`** protects g2, shelters the king and, by taking him off the diagonal, releases the knight.
  Suddenly it is the queen who is attacked. Réti moved her to a5, while the engine gives `8... Qd7 9. f4`,
  when White has begun to play. [Black is still somewhat better]{O-O leaves White worse}, but [the engine
  finds nothing better for White]{the engine prefers O-O}. Remember that a pin can be broken from behind,
  by moving the piece at the far end of it.
notes:
  V: |
    Of the moves that keep the g-pawn, castling alone earns the development bonus, and {V picks O-O} by
    {V(O-O)} to {V(f3)}. The unpinning comes free.
  V2: |
    Of three ways to rescue g2, castling alone gets {V2.G}. It also escapes the {V2.X} that the others
    pay for allowing the bishop to take on c3 with check.
