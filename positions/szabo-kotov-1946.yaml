title: Leave the bishop, take the knight
fen: r1b2rk1/1p2qpp1/p1n2n1p/3p2N1/1PB5/P3P3/1BQ2PPb/R4R1K w - - 0 17
game:
  white: Szabó, László
  black: Kotov, Alexander
  year: 1946
played: Bxf6
continued: |
  17...  Bf5 18. Qxf5 g6 19. Qxg6+ fxg6 20. Bxd5+ Rf7 21. Bxe7 hxg5 22. Kxh2 Nxe7 23. Bxf7+ Kxf7 24. Rac1
  Nc6 25. Rfd1 Ke6 26. Rc5 Rh8+ 27. Kg3 Rh5 28. Rdd5 Ne7 29. Rxg5 Rh1 30. Rge5+ 1-0
themes: king walk, capture
text: |
  White is a piece down, two more of his men are attacked, and a black bishop sits on h2 waiting to be
  taken. The reflex `17. Kxh2` walks into `17... Ng4+`, which uncovers the queen against g5. After
  `18. Kg1 Qxg5` [White is lost]{Kxh2 leaves White lost}.

  That same black knight is the only piece preventing mate on h7, so take it first.
  {17. Bxf6 threatens mate} and attacks the queen, and `17... Qxf6` allows `18. Qh7#`. Black's best is
  `17... hxg5`, when `18. Bxe7 Nxe7 19. Kxh2` [collects the queen]{Bxf6 wins the queen} and then the
  bishop as well. A one-square count rates the two captures alike in material. Be wary of the one that
  puts your king within reach of a check.
notes:
  V: |
    Each capture takes a minor piece and leaves another hanging. The {V.W} for moving the king is what
    separates them, and {V picks Bxf6} without seeing either the mate or the check.
  V2: |
    {V2 picks Bxf6} as an even trade after which the captures [run in White's favour]{V2.R(Bxf6) > 0}.
    The threat of mate, which is the real point, [earns nothing]{V2.T(Bxf6) = 0}.
  Phi: |
    Three quadrants hold a loose piece each. {Φ points to Q1 and Q2}, and f6 is in the third.
  S: |
    {S picks Kxh2}, turning a win into a loss. With a third quadrant it would have gone right, for
    {S prefers Bxf6 to Kxh2}.
