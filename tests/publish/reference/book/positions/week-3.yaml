fen: 6k1/5ppp/8/8/3n4/8/5PPP/2R3K1 b - - 0 1
stars: 1
solution: 1... Ne2+ 2. Kf1 Nxc1
