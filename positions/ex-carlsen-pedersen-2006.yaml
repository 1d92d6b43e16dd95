fen: 2r5/1b2b2p/4B1pk/1pp1P3/3p4/3P2NP/1P3PP1/4R1K1 b - - 2 26
game:
  white: Carlsen, Magnus
  black: Pedersen, N.
  event: Aalborg
  year: 2006
played: Rc7
continued: |
  27. b3 Bc8 28. Bxc8 Rxc8 29. Ne4 c4 30. bxc4 bxc4 31. dxc4 Rxc4 32. Rd1 d3 33. f3 Rd4 34. Kf2 g5 35. g3
  Bd8 36. Ke3 Bb6 37. Rxd3 Rb4+ 38. Ke2 Kg6 39. g4 Ba5 40. Rd6+ Kg7 41. Nxg5 Rb2+ 42. Kd3 Rh2 43. Ke4 h6
  44. Ne6+ Kf7 45. Nf4 Bd2 46. e6+ Ke8 47. Nd5 1-0
ask: loose
stars: 1
text: |
  The rook has a defender, but [a bishop attacks it]{the bishop on e6 attacks c8}, and White would gain
  {exchange(c8)} by the trade. On the long diagonal, [the king is guard enough for g2]{g2 is attacked once
  and defended once}.
