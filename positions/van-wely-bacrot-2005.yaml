title: The bishop steps aside with check
fen: 2R5/7k/3b2p1/7p/2B5/6PP/5PK1/2r5 w - - 0 47
game:
  white: Van Wely, Loek
  black: Bacrot, Étienne
  event: Dortmund
  year: 2005
played: Bg8+
themes: discovered attack, check
text: |
  The bishop can be spared, because `Bg8+` uncovers an attack on the black rook.
