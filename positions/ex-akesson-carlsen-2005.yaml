fen: r2qr1k1/p4ppp/1pn2n2/2p5/4P2N/PPQbP1P1/1B1P2BP/R4RK1 b - - 2 18
game:
  white: Akesson, R.
  black: Carlsen, Magnus
  event: Gausdal
  year: 2005
played: Bxf1
continued: |
  19. Rxf1 Ne5 20. Rf5 Nfd7 21. Bf1 f6 22. Ba6 Nf8 23. Bb7 Rb8 24. Bd5+ Kh8 25. Qc2 Nfg6 26. Nxg6+ Nxg6
  27. Rh5 Qd7 28. Qd1 Nf8 29. Qf3 Rbd8 30. Rf5 Ne6 31. Bc3 Ng5 32. Qg4 Nf7 33. Qe2 Qxf5 34. exf5 Rxd5
  35. Qc4 Rd7 36. b4 cxb4 37. axb4 Nd6 38. Qc6 Rdd8 39. g4 Ne4 40. Bd4 Nxd2 41. Bxf6 gxf6 42. Qxf6+ Kg8
  43. Qg5+ Kh8 44. Qf6+ Kg8 45. Qg5+ Kh8 1/2-1/2
ask: loose
stars: 3
text: |
  The bishop on d3 [attacks the rook]{the bishop on d3 attacks f1}, and is one of [three attackers of e4,
  which has one defender]{e4 is attacked three times and defended once}. White has [three against two on
  f6]{f6 is attacked three times and defended twice}, but he must begin with the rook or the queen, and
  would lose by it.
