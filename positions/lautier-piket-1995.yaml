title: A queen with work to do
fen: 5r2/p1R2p1k/1p5p/5p2/2P4q/P1Q5/1P3r1P/1K4R1 b - - 1 26
game:
  white: Lautier, Joël
  black: Piket, Jeroen
  event: Dortmund
  year: 1995
played: Qe4+
themes: activity, check
text: |
  Black has two ways to take on h2, and does better to bring the queen to the centre with `Qe4+`.
