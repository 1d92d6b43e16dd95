fen: 8/1q3ppp/8/3k4/8/8/4BPPP/6K1 w - - 0 1
stars: 2
solution: 1. Bf3+ Ke5 2. Bxb7
