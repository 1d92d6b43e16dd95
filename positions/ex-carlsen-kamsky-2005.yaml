title: Two problems at once
fen: r3kb1r/1bqp1ppp/p1n5/1p1P4/8/3B4/PPP1QPPP/R1B1R1K1 b kq - 0 12
game:
  white: Carlsen, Magnus
  black: Kamsky, Gata
  event: Khanty-Mansiysk
  year: 2005
played: Ne7
themes: king walk, defence
task: Choose your answer to the check.
solution: 12... Ne7
text: |
  The knight was attacked, so it is the piece to block with. Black keeps his extra piece, although
  [White has more than enough for it]{Ne7 leaves Black worse}. The developing `12... Be7` [returns the
  piece]{Be7 loses a piece} to `13. dxc6`, and `12... Kd8` allows `13. Qe8#`.
