fen: 3r1r1k/1R4bp/6p1/4p3/q4p2/2Bb1N1P/1Q3PP1/5RK1 b - - 9 33
game:
  white: Carlsen, Magnus
  black: Dominguez Perez, L.
  event: Wijk aan Zee
  year: 2009
played: Qc2
continued: |
  34. Qb4 Rfe8 35. Re1 Be2 36. Nxe5 Bxe5 37. Bxe5+ Rxe5 38. Qxf4 Qf5 39. Qh6 1-0
ask: loose
stars: 2
text: |
  [A bishop attacks the rook on f1]{the bishop on d3 attacks f1}, so the king's protection is not enough.
  Knight, bishop and queen bear on e5, [against one defender]{e5 is attacked three times and defended once}.
  The bishop on g7 is safe, since White would be giving a rook for it.
