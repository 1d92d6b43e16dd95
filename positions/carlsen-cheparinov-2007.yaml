title: A bishop wakes at move thirty-six
fen: 6k1/p3p3/6Pp/1pp5/6P1/2P5/PP2K3/r3NB2 w - - 5 36
game:
  white: Carlsen, Magnus
  black: Cheparinov, Ivan
  event: Khanty-Mansiysk
  year: 2007
played: Bg2
themes: activity, development
text: |
  With `Bg2` the bishop leaves the back rank for the longest diagonal on the board.
