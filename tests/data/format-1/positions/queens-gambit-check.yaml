# The file's name is the position's id. Run 'viveka analyse' to add the engine's view to the table.
title: A check that wins back the pawn
after: 1. d4 d5 2. c4 dxc4
candidates: Nf3, e3, Qa4+
themes: check, development
text: |
  Black has taken on c4. After `3. Qa4+ Nc6 4. Nf3` White will soon have the pawn back.
notes:
  S: |
    {S picks Nf3}, scoring {S(Nf3)}. [The check falls short]{S prefers Nf3 to Qa4+} only because
    the exchange count charges White for a d-pawn that Black, in check, has no time to take.
