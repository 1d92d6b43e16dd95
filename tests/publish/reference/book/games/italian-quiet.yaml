title: The quiet way
moves: |
  1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5
    {Black puts the bishop on its best diagonal before choosing a square for the knight.}
  4. c3 Nf6 5. d3
    {White keeps the centre closed, and will play d4 when everything is ready.}
    (5. d4 exd4 6. e5 d5! {gives Black a fair share of the centre.})
  5... d6 (5... O-O 6. O-O d5 7. exd5 Nxd5 8. Re1) 6. O-O O-O 7. Re1 a6 8. Bb3 Ba7 9. h3
