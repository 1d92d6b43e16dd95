fen: 6rk/6pp/8/6N1/8/8/6PP/6K1 w - - 0 1
stars: 2
solution: 1. Nf7#
