title: The centre
after: 1. e4 e5 2. Nf3 Nc6
candidates: d4, Bc4, Bb5
played: Bc4
continued: 3...Bc5 4. c3 1/2-1/2
text: |
  {C} picks {pick(C)}. The game went on {continued}
