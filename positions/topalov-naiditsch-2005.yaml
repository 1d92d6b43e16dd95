title: The bishop or the check?
fen: rnb1k2r/pp3ppp/4pP2/q5B1/2pN4/2P5/P4PPP/R2QKB1R b KQkq - 0 10
game:
  white: Topalov, Veselin
  black: Naiditsch, Arkadij
  event: Dortmund
  year: 2005
played: Qxg5
themes: material, capture
text: |
  The plain `Qxg5` takes more than the flashy `Qxc3+`.
