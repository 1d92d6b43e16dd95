title: Choose the better diagonal
fen: r2qkbnr/2pb1p1p/p1np2p1/1p2P3/B3P3/2P2N2/PP3PPP/RNBQK2R w KQkq - 0 8
game:
  white: Carlsen, Magnus
  black: Agdestein, Simen
  event: Oslo
  year: 2006
played: Bb3
themes: activity
text: |
  The attacked bishop has two retreats, and `Bb3` is the one that looks at f7.
