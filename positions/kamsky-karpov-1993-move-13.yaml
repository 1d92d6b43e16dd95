title: Karpov's queen collects
fen: r1bq3r/pp2kpp1/2p1pn1p/4P3/7Q/3B4/PPP2PPP/R1B1K2R b KQ - 0 13
game:
  white: Kamsky, Gata
  black: Karpov, Anatoly
  event: Dortmund
  year: 1993
played: Qa5+
themes: check, fork
text: |
  His knight is attacked, but `Qa5+` picks up the attacker with a fork.
