title: The smaller capture
fen: 8/4bnk1/5pp1/4p3/p2B3P/Pp4Pb/8/2R1R1K1 b - - 0 49
game:
  white: Carlsen, Magnus
  black: Aronian, Levon
  event: Moscow
  year: 2011
played: Bxa3
themes: material, capture, promotion
text: |
  A bishop is there for the taking, but `Bxa3` sets two passed pawns free.
