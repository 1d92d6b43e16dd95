fen: r5k1/5p1p/p1pq2p1/3pb3/3B4/2P2PP1/PP1Q3P/4R1K1 b - - 2 26
game:
  white: Shirov, Alexei
  black: Carlsen, Magnus
  event: Morelia/Linares
  year: 2008
played: Bxd4+
continued: |
  27. cxd4 c5 28. Kg2 c4 29. h4 h5 30. g4 hxg4 31. fxg4 Qd7 32. Kg3 Re8 33. Rxe8+ Qxe8 34. h5 Qe4 35. hxg6
  fxg6 36. Qf4 Qe1+ 37. Kh3 Qh1+ 38. Kg3 Qe1+ 39. Kh3 1/2-1/2
ask: loose
stars: 1
text: |
  [Bishop and rook attack e5, and only the queen defends it]{e5 is attacked twice and defended once}.
  White's pawn on g3 is also [outnumbered two to one]{g3 is attacked twice and defended once}, but Black
  would be giving a bishop for two pawns.
