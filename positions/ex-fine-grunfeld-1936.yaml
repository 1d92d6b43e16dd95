title: A check and a loose bishop
fen: rnbqk2r/pp3ppp/4pn2/4P1B1/Qbpp4/2N2N2/PP3PPP/R3KB1R b KQkq - 1 8
game:
  white: Fine, Reuben
  black: Grünfeld, Ernst
  event: Amsterdam
  year: 1936
played: Nc6
themes: development, king walk
text: |
  The block `Nc6` develops a piece and defends the bishop on b4.
