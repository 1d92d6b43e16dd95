title: Two attackers on f7
fen: r1bqkb1r/pppp1ppp/2n2n2/4p1N1/2B1P3/8/PPPP1PPP/RNBQK2R b KQkq - 5 4
game:
  white: Mamedyarov, Shakhriyar
  black: Naiditsch, Arkadij
  event: Dortmund
  year: 2007
played: d5
themes: material, defence
text: |
  Knight and bishop both attack f7, and `d5` cuts one of them off.
