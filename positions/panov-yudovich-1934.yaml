title: Light for the problem bishop
fen: r1bq1rk1/p2nbppp/1p2pn2/2p1N3/3P4/2PB2N1/PP2QPPP/R1B2RK1 b - - 1 11
game:
  white: Panov, Vasily
  black: Yudovich, Mikhail
  event: Leningrad
  year: 1934
played: Bb7
continued: |
  12. f4 cxd4 13. cxd4 Nb8 14. Be3 g6 15. f5 exf5 16. Nxf5 gxf5 17. Rxf5 Qd5 18. Raf1 Nc6 19. Rg5+ Kh8
  20. Rxf6 Nb4 21. Nxf7+ Rxf7 22. Rxd5 Bxf6 23. Rd6 Be7 24. Re6 Rg8 25. Be4 Ba6 26. Qd1 Rgf8 27. Bf3 Bc4
  28. d5 Bc5 29. Bd4+ Kg8 30. Re4 h5 31. Bxc5 1-0
themes: activity, development
text: |
  The knight on e5 is a nuisance, and {White threatens Nc6}, forking the queen and the bishop on e7. Why not
  just take it? Because after `11... Nxe5? 12. dxe5` the pawn drives away the king's best defender, and
  `12... Nd5 13. c4 Nb4 14. Be4 Rb8 15. a3` chases it to the far edge of the board. [Black is
  worse]{Nxe5 leaves Black worse}.

  **`11... Bb7`** deals with the threat by covering c6, and turns the bishop that was shut in behind e6 into
  the owner of the long diagonal. [Black has equalised]{Bb7 keeps the game level}. Before you exchange an
  advanced knight, picture the pawn that will take its place and see which of your pieces it attacks.
notes:
  V: |
    An even capture always tempts the formula, and this one scores {V(Nxe5)}. The bishop overtakes it by
    developing and gaining {V.A(Bb7)} squares: {V picks Bb7}.
  V2: |
    The exchange is paid twice, {V2.E} as a trade and {V2.B(Nxe5)} in mobility, measured before White
    recaptures. So {V2 picks Nxe5}, where the first edition's score [developed the bishop]{V picks Bb7}.
