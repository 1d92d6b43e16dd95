title: Kicked by a pawn
fen: r3kn1r/pppq2b1/3p2np/3P1p2/2P1pP2/2N1BN2/PP4PP/R2QR1K1 w kq - 0 17
game:
  white: Sutovsky, Emil
  black: Kramnik, Vladimir
  event: Dortmund
  year: 2005
played: Nd4
themes: activity, centralisation
task: Answer the attack on the knight.
solution: 17. Nd4
text: |
  Here the knight looks at e6 and f5 and closes the long diagonal, and [White has a clear
  advantage]{Nd4 leaves White better}. The timid `17. Nd2` leaves that diagonal open for
  `17... Bxc3 18. bxc3`, when [White has next to nothing]{Nd2 keeps the game level}.
