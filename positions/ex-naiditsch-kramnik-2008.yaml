title: Check, with a knight hanging
fen: r2qk2r/ppp1bppp/4n3/1B1n4/8/2N5/PP3PPP/R1BQR1K1 b kq - 1 14
game:
  white: Naiditsch, Arkadij
  black: Kramnik, Vladimir
  event: Dortmund
  year: 2008
played: c6
continued: |
  15. Nxd5 cxb5 16. Bf4 Nxf4 17. Rxe7+ Kf8 18. Re5 Qd6 19. Qd2 Ng6 20. Ree1 f6 21. Rad1 Kf7 22. Qe3 Rhe8
  23. Ne7 Qxe7 24. Qb3+ Kf8 25. Rxe7 Rxe7 26. Qxb5 Rae8 27. g3 Ne5 28. Kg2 Nc6 29. b4 a6 30. Qb6 h6 31. a4
  Ne5 32. Qc5 Kg8 33. b5 axb5 34. axb5 Nf7 35. h4 Kh8 36. Rd2 Kg8 37. Kh3 Kh8 38. f4 Kg8 39. h5 Kh8
  40. Qf5 Nd8 41. Rd7 Ne6 42. Qd5 1-0
themes: king walk, defence
stars: 3
task: Can Black avoid losing material?
solution: 14... c6 15. Nxd5 cxb5
text: |
  The knight on d5 is attacked twice and will be taken, but the pawn blocks the check and attacks the
  bishop, so that [it is piece for piece]{c6 keeps the game level}. `14... Kf8? 15. Nxd5` [loses the
  knight for nothing]{Kf8 loses a piece}.
editions:
  v3:
    ask: scores, choice
    candidates: c6, Kf8, Qd7
