title: Safety first, questions later
fen: r2qk2r/pb2bppp/1pn1pn2/8/1P2PB2/P1N2N2/2Q2PPP/R3KB1R b KQkq - 2 12
game:
  white: Jobava, Baadur
  black: Kramnik, Vladimir
  event: Dortmund
  year: 2006
played: O-O
continued: 13. Rd1 Qc8 14. e5 Nxb4 15. axb4 Ne4 0-1
themes: development, castling
text: |
  The c-file and d-file are both open, and White's next move will probably bring a rook to d1 against
  the queen. Since the bishop on f4 covers c7 and b8, she will need c8. That is what is wrong with the
  attractive `12... Rc8?!`: after `13. Rd1 Nd7` Black is in a tangle. Challenging the bishop with
  `12... Bd6?` [is worse still]{the engine prefers Rc8 to Bd6}, for `13. Rd1` pins the challenger.

  Kramnik played **`12... O-O`**, which commits him to nothing. After **`13. Rd1 Qc8`** [the position is
  level]{O-O keeps the game level}, and it is White who still has to castle. The engine gives `14. Bd3`;
  Jobava pushed on with **`14. e5?`** and lost two moves later. When you are unsure where the other pieces
  belong, begin with the one whose square you know.
notes:
  V: |
    All four black minor pieces are out, so castling is the only move left that earns the {V.D} points
    for development. {V picks O-O}, ahead of two moves that merely gain squares.
  V2: |
    Castling is worth {V2.G} by itself, well above the {V2.T} that `12... Bd6` gets for attacking the
    bishop on f4. With no material at stake, that settles it.
