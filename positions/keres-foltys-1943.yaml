title: The long diagonal
fen: r1bqkb1r/pp2pppp/2n5/2pn4/8/2N3P1/PPPPNP1P/R1BQKB1R w KQkq - 0 6
game:
  white: Keres, Paul
  black: Foltys, Jan
  event: Salzburg
  year: 1943
played: Bg2
continued: |
  6...  Nxc3 7. bxc3 e6 8. O-O Be7 9. Rb1 O-O 10. c4 Qd7 11. Bb2 b6 12. d4 Bb7 13. d5 Na5 14. Nf4 Nxc4
  15. Bxg7 Kxg7 16. Qg4+ Kh8 17. dxe6 Rg8 18. Qxg8+ 1-0
themes: activity, development
text: |
  Exchanging is the lazy way to settle matters between two knights, and here it has a concrete drawback.
  White has moved his g-pawn without yet filling the hole, so after `6. Nxd5 Qxd5` the black queen
  attacks the rook on h1. `7. Rg1 Bg4` follows, and [White is already worse]{Nxd5 leaves White worse},
  with kingside castling gone.

  **`6. Bg2`** claims the diagonal first. The knight on d5 is now attacked twice and defended once, so
  Black is the one who must decide, and `6... Nf6 7. d3 e5 8. O-O` [gives a normal, even
  game]{Bg2 keeps the game level}. An exchange that brings the enemy's recapturing piece to a better
  square has made a move for him.
notes:
  V: |
    The capture bonus gives the exchange {V(Nxd5)}. Development alone would fall just short of that, but
    the bishop also gains {V.A(Bg2)} squares, and {V picks Bg2}.
  V2: |
    {V2 picks d4}, a centre pawn that attacks c5 and opens lines. The bishop move [earns no
    threat]{V2.T(Bg2) = 0}, because that term passes over a defended piece of equal value, however many
    times it is attacked.
