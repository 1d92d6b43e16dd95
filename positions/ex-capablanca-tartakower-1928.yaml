title: Who is still at home?
fen: rn2k2r/ppp1q1pp/3b1n2/5bB1/2P5/2N2N2/PP2BPPP/R2QK2R b KQkq - 3 10
game:
  white: Capablanca, José Raúl
  black: Tartakower, Savielly
  event: Bad Kissingen
  year: 1928
played: Nc6
themes: development
task: Is it time to castle?
solution: 10... Nc6
text: |
  It is too soon to castle: `10... O-O 11. Bxf6 gxf6 12. Qd5+` [picks up the pawn on
  b7]{O-O loses a pawn}. The knight comes out first, to the square from which it covers d4, and prepares
  long castling. Black, a pawn down, [remains worse]{Nc6 leaves Black worse}, but all his minor pieces
  are in play.
