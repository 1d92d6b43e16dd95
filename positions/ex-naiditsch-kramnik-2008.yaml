title: Check, with a knight hanging
fen: r2qk2r/ppp1bppp/4n3/1B1n4/8/2N5/PP3PPP/R1BQR1K1 b kq - 1 14
game:
  white: Naiditsch, Arkadij
  black: Kramnik, Vladimir
  event: Dortmund
  year: 2008
played: c6
themes: king walk, defence
task: Can Black avoid losing material?
solution: 14... c6 15. Nxd5 cxb5
text: |
  The knight on d5 is attacked twice and will be taken, but the pawn blocks the check and attacks the
  bishop, so that [it is piece for piece]{c6 keeps the game level}. `14... Kf8 15. Nxd5` [loses the
  knight for nothing]{Kf8 loses a piece}.
