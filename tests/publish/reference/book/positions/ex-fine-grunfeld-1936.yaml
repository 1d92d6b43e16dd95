title: A check and a loose bishop
fen: rnbqk2r/pp3ppp/4pn2/4P1B1/Qbpp4/2N2N2/PP3PPP/R3KB1R b KQkq - 1 8
game:
  white: Fine, Reuben
  black: Grünfeld, Ernst
  event: Amsterdam
  year: 1936
played: Nc6
themes: development, king walk
task: Only one defence holds. Which?
solution: 8... Nc6
text: |
  The queen checks and attacks the bishop on b4. This block develops a piece and protects the bishop,
  and with a knight on each side attacked by a pawn, [the chances are equal]{Nc6 keeps the game level}.
  `8... Bd7 9. Qxb4` [loses a piece]{Bd7 loses a piece}.
stars: 2
editions:
  v4: {ask: 'loose, quadrant'}
