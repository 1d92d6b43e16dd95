title: Check, and a rook attacked
fen: 2rrb1k1/1pp3p1/p3B2p/2Rnp3/3P4/P3P1P1/1P3P1P/3R2K1 b - - 0 22
game:
  white: Kramnik, Vladimir
  black: Ivanchuk, Vasyl
  event: Dortmund
  year: 1995
played: Bf7
continued: |
  23. Bxc8 Rxc8 24. dxe5 Nb6 25. Rd4 Be6 26. f4 Kf7 27. e4 g6 28. Kf2 Ke7 29. Rc1 a5 30. Rc5 a4 31. Rb4
  Bd7 32. Rc1 Bc6 33. Ke3 Nd7 34. Rbc4 Rb8 35. h4 h5 36. Rg1 Rh8 37. Rc2 Ke6 38. Rgc1 Nb8 39. Rc5 Ke7
  40. R1c2 Nd7 41. Rxc6 bxc6 42. Rxc6 Rb8 43. Rxg6 Rxb2 44. f5 Rb3+ 45. Kf4 Rxa3 46. Rg7+ Ke8 47. e6 Nf6
  48. g4 Ra1 49. e5 Nd5+ 50. Ke4 1-0
themes: king walk, defence
stars: 2
task: Limit the damage.
solution: 22... Bf7 23. Bxc8 Rxc8
text: |
  Black must give a rook for the bishop, but his own bishop on f7 protects the knight, so that he is free to
  recapture and [can fight on]{eval(Bf7) < 1}. After `22... Kf8? 23. Bxc8` the recapture would leave d5
  hanging, and [he is lost]{Kf8 leaves Black lost}.
