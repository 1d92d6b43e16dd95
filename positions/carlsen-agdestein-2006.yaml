title: Choose the better diagonal
fen: r2qkbnr/2pb1p1p/p1np2p1/1p2P3/B3P3/2P2N2/PP3PPP/RNBQK2R w KQkq - 0 8
game:
  white: Carlsen, Magnus
  black: Agdestein, Simen
  event: Oslo
  year: 2006
played: Bb3
continued: |
  8...  dxe5 9. Qd5 Qf6 10. Nxe5 Nxe5 11. Qxa8+ Ke7 12. Be3 Bc6 13. Bc5+ Kd7 14. Qxf8 Nh6 15. Qxh6 Nd3+
  16. Ke2 Nxc5 17. f3 Re8 18. Nd2 Kc8 19. Qe3 Qe7 20. Rhd1 f5 21. Kf1 g5 22. Kg1 f4 23. Qe2 h5 24. Bc2 Nd7
  25. a4 Ne5 26. axb5 axb5 27. Nb3 g4 28. Nd4 Qc5 29. Kh1 1-0
themes: activity
text: |
  White has taken a pawn on e5, and before recapturing Black has thrown in a push against the bishop.
  There are two retreats. In the Spanish the bishop often ends up on c2, but here it would stare at its
  own pawn, and `8. Bc2?! Nxe5 9. Nxe5 dxe5` [leaves White with little]{Bc2 keeps the game level}.

  On b3 it looks at f7, which only the king defends, and the queen is ready to join it from d5. That is
  what happened: {the game went 8. Bb3 dxe5 9. Qd5}. The engine would not recapture, and prefers
  `8... Be6 9. Bxe6 fxe6`. Then `10. exd6 Qxd6` leaves White a pawn up [with a winning
  game]{Bb3 leaves White winning}. A forced retreat still deserves a moment's thought about what the
  piece will attack.
notes:
  V: |
    Both retreats are charged for the pawn on e5, so activity decides. The bishop gains {V.A(Bb3)}
    squares on b3 and {V.A(Bc2)} on c2, and {V picks Bb3}.
  V2: |
    Attacking the queen postpones the question and earns {V2.T}, so {V2 picks Bg5}. After
    `8... Be7 9. Bxe7 Qxe7` the other bishop must still retreat, e5 falls, and [the advantage is
    gone]{Bg5 keeps the game level}.
editions:
  v3:
    title: The Spanish bishop
    task: |
      White has taken on e5, and Black has attacked the bishop before recapturing. Which moves belong on
      White's list?
    candidates: Bb3, Bc2, exd6
    text: |
      With a pawn on c3, a Spanish player's hand takes the bishop to c2. There it stares at its own pawn, and
      `8. Bc2?! Nxe5 9. Nxe5 dxe5` [gives White very little]{Bc2 keeps the game level}. Going on capturing by
      `8. exd6? bxa4` loses the bishop.

      The two retreats score alike, so list both and ask what each attacks. Carlsen chose **`8. Bb3!`**,
      aiming at f7. After the natural **`8... dxe5`** came **`9. Qd5`**, threatening mate, and {the game
      continued 9... Qf6 10. Nxe5 Nxe5 11. Qxa8+}. Black would have done better to give up a pawn with `8...
      Be6`.
