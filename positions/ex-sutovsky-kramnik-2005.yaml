title: Kicked by a pawn
fen: r3kn1r/pppq2b1/3p2np/3P1p2/2P1pP2/2N1BN2/PP4PP/R2QR1K1 w kq - 0 17
game:
  white: Sutovsky, Emil
  black: Kramnik, Vladimir
  event: Dortmund
  year: 2005
played: Nd4
continued: |
  17...  h5 18. Ncb5 Kf7 19. Ne6 Nxe6 20. dxe6+ Kxe6 21. Qd5+ Ke7 22. c5 c6 23. cxd6+ Kf8 24. Qb3 cxb5
  25. Rac1 Qf7 26. Qxb5 a6 27. Qb6 Kg8 28. Red1 Kh7 29. Rc7 Qf8 30. Bd4 Rg8 31. Qxb7 e3 32. Rf7 Rb8
  33. Qd7 Rd8 34. Qxf5 Qxf7 35. Qxf7 Rxd6 36. Kf1 Nxf4 37. Qf5+ Rg6 38. Qxf4 Rf8 39. Qxf8 Bxf8 40. Bxe3
  Re6 41. Kf2 Kg6 42. Rd5 Be7 43. Bc5 Bf6 44. b3 Be5 45. g3 h4 46. gxh4 Bxh2 47. h5+ Kh7 48. Kf3 Be5
  49. Rd7+ Kh6 50. Kg4 Bg7 51. Rd6 1-0
themes: activity, centralisation
stars: 2
task: Answer the attack on the knight.
solution: 17. Nd4
text: |
  Here the knight looks at e6 and f5 and closes the long diagonal, and [White has a clear
  advantage]{Nd4 leaves White better}. The timid `17. Nd2` leaves that diagonal open for
  `17... Bxc3 18. bxc3`, when [White has next to nothing]{Nd2 keeps the game level}.
editions:
  v3:
    ask: scores, choice
    candidates: Nd4, Nd2, Nxe4
