fen: 4r1k1/4qppp/8/8/8/1Q6/5PPP/3R2K1 b - - 0 1
stars: 3
solution: 1... Qe1+ 2. Rxe1 Rxe1#
