title: Check, and a rook attacked
fen: 2rrb1k1/1pp3p1/p3B2p/2Rnp3/3P4/P3P1P1/1P3P1P/3R2K1 b - - 0 22
game:
  white: Kramnik, Vladimir
  black: Ivanchuk, Vasyl
  event: Dortmund
  year: 1995
played: Bf7
themes: king walk, defence
task: Limit the damage.
solution: 22... Bf7 23. Bxc8 Rxc8
text: |
  The exchange must go, but the bishop on f7 protects the knight, so that Black is free to recapture and
  [can fight on]{eval(Bf7) < 1}. After `22... Kf8 23. Bxc8` the recapture would leave d5 hanging, and
  [he is lost]{Kf8 leaves Black lost}.
