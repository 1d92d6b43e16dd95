fen: r2qr1k1/ppp3pp/2nn1p2/8/2b5/2BQ1N2/PP2B1PP/RN3RK1 w - - 2 16
game:
  white: Capablanca, José Raúl
  black: White, J.
  event: London
  year: 1919
played: Qxc4+
continued: |
  16...  Nxc4 17. Bxc4+ Kh8 18. Nbd2 Qd6 19. Kh1 Rad8 20. Rae1 Qc5 21. Rxe8+ Rxe8 22. a3 b5 23. Ba2 a5
  24. Nb3 Qc4 25. Nfd2 Qe2 26. Nc1 Qe3 27. Nf3 Rd8 28. Re1 Qc5 29. Nb3 Qb6 30. Nbd4 Nxd4 31. Bxd4 c5
  32. Bg1 Qc6 33. h4 h5 34. Bf7 f5 35. Ng5 Qc7 36. Bxh5 Qg3 37. Nf3 Qd6 38. Ne5 Qf6 39. g3 Rd2 40. Bxc5
  Rc2 41. Bd4 Qa6 42. Nf7+ Kh7 43. Ng5+ Kh6 44. Bf3 Qc8 45. Re6+ g6 46. Re7 Rc1+ 47. Kh2 Rc2+ 48. Kh3 f4+
  49. g4 Qg8 50. Nf7+ Kh7 51. Ne5+ 1-0
ask: loose, quadrant
stars: 3
text: |
  {The bishop on c4 attacks the queen on d3}, and her nine points decide the order. The bishop on e2 is
  harder to see. {The rook on e8 attacks e2}, and if the queen took back, Black's bishop would take her.
