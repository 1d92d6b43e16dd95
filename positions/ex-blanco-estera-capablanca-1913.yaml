title: Attacked, but not idle
fen: r1b5/ppp2kp1/1b2p2p/4P3/3PPn2/B5P1/P4P1P/R4RK1 b - - 0 19
game:
  white: Blanco Estera, Rafael
  black: Capablanca, José Raúl
  event: Havana
  year: 1913
played: Ne2+
continued: |
  20. Kg2 Nxd4 21. Rad1 Ke8 22. f4 Bd7 23. Bb2 Nc2 24. Rxd7 Kxd7 25. Rd1+ Ke8 26. Rd2 Ne3+ 27. Kf3 Nc4
  28. Rc2 Nxb2 29. Rxb2 Rd8 30. f5 Ke7 31. a4 Rd4 32. a5 Bxa5 33. Rxb7 Bb6 34. Rb8 a5 35. Rg8 Kf7 36. Ra8
  h5 37. Rh8 a4 38. Rxh5 a3 0-1
themes: check, fork
stars: 2
task: Find the best square for the knight.
solution: 19... Ne2+ 20. Kg2 Nxd4
text: |
  The check saves the knight and [collects a centre pawn]{Ne2+ wins a pawn}. The other check, on h3, is
  [less convincing]{the engine prefers Ne2+ to Nh3+}, and `19... Nd3? 20. Rad1` [loses the
  knight]{Nd3 loses a piece}, which has run out of safe squares.
editions:
  v3:
    ask: scores, choice
    candidates: Ne2+, Nh3+, Bd7
    text: |
      The check saves the knight and [collects a centre pawn]{Ne2+ wins a pawn}. The other check, on h3,
      goes a ring further out and is [less convincing]{the engine prefers Ne2+ to Nh3+}. `19... Bd7?`
      forgets that the knight is attacked.
