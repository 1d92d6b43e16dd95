title: A door into White's camp
fen: 8/5p2/3r3p/p3pB1P/PpP2kP1/1P2b3/2K5/4R3 b - - 5 44
game:
  white: Adams, Michael
  black: Van Wely, Loek
  event: Dortmund
  year: 2005
played: Rd2+
continued: |
  45. Kb1 Bd4 46. Kc1 Rf2 47. c5 Rf3 48. c6 Rc3+ 49. Kd2 Rxc6 50. Rf1+ Kg3 51. Be4 Rc3 52. Bd5 Kxg4
  53. Bxf7 e4 54. Bc4 Be3+ 0-1
themes: check
stars: 1
task: How can Black make progress?
solution: 44... Rd2+ 45. Kb1 f6
text: |
  The rook gets in while the bishop supports it, and the white king is confined to the back rank. After
  a slower move such as `44... Rd4?`, White exchanges by `45. Rd1`, and the opposite-coloured bishops
  [give him far better drawing chances]{loss(Rd4) > 1}.
editions:
  v3:
    ask: scores, choice
    candidates: Rd2+, Rd4, Rd8
