title: Two Knights
moves: |
  1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 (3... Be7 4. d3 Nf6) 4. d3 Be7
    (4... Bc5 5. c3) (4... d5 5. exd5 Nxd5 6. O-O Bc5 7. Re1) 5. O-O O-O 6. Re1 d6 7. a4
