title: A pawn left on offer
fen: rn1qrbk1/1pp2ppp/8/p2bp3/Q7/P2PBNP1/1PR1PPBP/2R3K1 w - - 7 16
game:
  white: Botvinnik, Mikhail
  black: Portisch, Lajos
  event: Monte Carlo
  year: 1968
played: Rxc7
continued: |
  16... Bc6 17. R1xc6 bxc6 18. Rxf7 h6 19. Rb7 Qc8 20. Qc4+ Kh8 21. Nh4 Qxb7 22. Ng6+ Kh7 23. Be4 Bd6 24.
  Nxe5+ g6 25. Bxg6+ Kg7 26. Bxh6+ 1-0
themes: capture, sacrifice
task: |
  Portisch has just taken his knight back to b8, leaving the pawn on c7 attacked twice. It looks deliberate.
  Does the capture go on your list?
candidates: Rxc7, Qb5, b4
text: |
  The idea is easy to see. If the rook takes, the bishop drops back to c6, attacking the queen and shutting
  the door, and the rook is lost. Most players would see that much, give the opponent credit, and choose
  between other ways of pressing on the queenside, such as `16. Qb5?!` and `16. b4?`. Neither loses anything,
  and neither achieves much.

  But a loose piece always goes on the list, and the time to reject a move is after you have examined it. The
  count gives **`16. Rxc7!`** an *M* of {S.M(Rxc7)}, and knows nothing of the trap. Botvinnik looked further,
  and met **`16... Bc6`** with **`17. R1xc6 bxc6`**. Black's light-squared bishop has gone, and now came **`18.
  Rxf7!!`**.

  If Black takes it, by `18... Kxf7`, then `19. Qc4+` begins a hunt on the light squares, where he has no
  bishop and White has queen, bishop and knight. Portisch declined with **`18... h6`**, and was overrun on
  those squares all the same. Botvinnik offered the rook again, and {the game ended 19. Rb7 Qc8 20. Qc4+ Kh8
  21. Nh4 Qxb7 22. Ng6+ Kh7 23. Be4 Bd6 24. Nxe5+ g6 25. Bxg6+ Kg7 26. Bxh6+ 1-0}.

  The score is right here without knowing why, and would have picked the capture even if the trap had been
  sound. Before taking the pawn, White had to see as far as his eighteenth move.
