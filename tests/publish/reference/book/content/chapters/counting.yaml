title: Counting first
subtitle: What a move wins and what it leaves
body:
  - text: |
      Most games between club players are decided by a piece that one of them forgot. Before you choose a move,
      count what it takes and what it leaves to be taken. The habit costs a few seconds, and it is the larger part
      of every formula in this book.

      ## A loose bishop
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6
      caption: White to move
      text: |
        The pawn attacks the bishop, which is worth {value(bishop)}. White may retreat with `4. Ba4` or exchange
        with `4. Bxc6 dxc6`, when `5. Nxe5? Qd4` wins the pawn back.
  - equation: V
  - tip: {title: Practice, text: Name every loose piece of either colour before you look for a move.}
  - positions: [spielmann-kramer-1928, carlsen-jakovenko-2009]
