title: The queen steps behind the rook
fen: r2q1rk1/1b3ppp/3bp3/1PpP4/pnB5/1QN2NP1/1P1R1P1P/5RK1 w - - 0 21
game:
  white: Nielsen, Peter Heine
  black: Bacrot, Étienne
  event: Dortmund
  year: 2005
played: Qd1
themes: activity, defence
text: |
  White can take the pawn that attacks his queen with `Nxa4`, but `Qd1` adds weight where it matters.
