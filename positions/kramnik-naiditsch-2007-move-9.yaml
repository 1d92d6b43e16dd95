title: A queen keeps her duties
fen: r1bqkb1r/1pp2ppp/pnn1p3/1Q6/3P4/5NP1/PP2PPBP/RNB1K2R w KQkq - 0 9
game:
  white: Kramnik, Vladimir
  black: Naiditsch, Arkadij
  event: Dortmund
  year: 2007
played: Qd3
themes: activity, centralisation
text: |
  The attacked queen has two natural retreats, and `Qd3` is the one that guards the centre pawn.
