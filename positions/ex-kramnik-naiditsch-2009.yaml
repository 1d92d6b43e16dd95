title: Run or block?
fen: 8/1k3Q1p/p5r1/1p2P3/2r5/3q1N1P/P4PP1/4R2K b - - 4 29
game:
  white: Kramnik, Vladimir
  black: Naiditsch, Arkadij
  event: Dortmund
  year: 2009
played: Rc7
continued: |
  30. Qf4 Rc4 31. Qf8 Rc8 32. Qe7+ Rc7 33. Qh4 Qc4 34. Nd4 Qxa2 35. Qe4+ Kb6 36. Qe3 Kb7 37. Qf3+ Kb6
  38. Nb3 Rc2 39. Qe3+ Kb7 40. e6 Rxf2 41. Qe4+ Kb6 42. Qd4+ 1-0
themes: king walk, defence
stars: 2
task: Get out of check at the least cost.
solution: 29... Rc7
text: |
  The rook blocks, attacks the queen and leaves her no time to take on h7, so [the game stays
  level]{Rc7 keeps the game level}. The best king move, `29... Kb6`, [gives up that
  pawn]{Kb6 loses a pawn}, and `29... Kc6? 30. e6` is [much worse]{Kc6 leaves Black lost}.
