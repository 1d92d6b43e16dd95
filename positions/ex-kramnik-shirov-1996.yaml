title: Kramnik in check
fen: rn2k2r/pp3ppp/2p1p3/4N3/Pbp1q3/8/1P1B2PP/R2QKB1R w KQkq - 0 12
game:
  white: Kramnik, Vladimir
  black: Shirov, Alexei
  event: Dortmund
  year: 1996
played: Qe2
themes: king walk, defence
task: Three legal moves. Which is right?
solution: 12. Qe2 Bxd2+ 13. Kxd2
text: |
  By opposing queens White keeps his extra piece, for his own queen now guards e5 through Black's. The
  natural `12. Be2` [returns the piece]{Be2 leaves White lost} to `12... Bxd2+ 13. Qxd2 Qxe5`, with a
  lost position.
