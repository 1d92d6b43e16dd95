title: The Game of the Century
fen: r3r1k1/pp3pbp/1qp3p1/2B5/2BP2b1/Q1n2N2/P4PPP/3R1K1R b - - 3 17
game:
  white: Byrne, Donald
  black: Fischer, Robert
  event: New York
  year: 1956
played: Be6
themes: sacrifice, discovered attack
text: |
  With `Be6` Black leaves the queen to be taken and plays for the white king instead.
