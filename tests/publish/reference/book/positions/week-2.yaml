fen: r3k3/5ppp/8/3N4/8/8/5PPP/6K1 w - - 0 1
stars: 1
solution: 1. Nc7+ Kd7 2. Nxa8
