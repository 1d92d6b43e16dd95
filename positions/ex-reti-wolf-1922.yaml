fen: 7k/1pN2p2/p1p1b1p1/2Pp4/5P1p/3q4/P3R2K/7N w - - 2 32
game:
  white: Réti, Richard
  black: Wolf, Heinrich
  event: Teplitz-Schönau
  year: 1922
played: Rf2
continued: |
  32...  Bf5 0-1
ask: loose, quadrant
stars: 2
text: |
  [The queen attacks the rook]{the queen on d3 attacks e2}, [which has no defender]{the rook on e2 is
  undefended}. Knight and rook attack the bishop, [which has one]{e6 is attacked twice and defended once}.
  That exchange wins only a pawn, but *U* counts the whole bishop.
