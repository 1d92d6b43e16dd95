title: Block with the queen
fen: r1b2rk1/pp2ppbp/6p1/q2P4/3BPPn1/1B6/P3N1PP/R2QK2R w KQ - 3 17
game:
  white: Kramnik, Vladimir
  black: Svidler, Peter
  event: Dortmund
  year: 1998
played: Qd2
themes: king walk, defence
text: |
  White answers the check with `Qd2`, offering an exchange rather than moving his king.
