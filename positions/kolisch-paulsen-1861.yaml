title: Castle before the storm
fen: r1bqk2r/ppp1nppp/1b1p4/n2P4/4P3/3B1N2/PB3PPP/RN1Q1RK1 b kq - 4 11
game:
  white: Kolisch, Ignatz
  black: Paulsen, Louis
  event: Bristol
  year: 1861
played: O-O
continued: |
  12. Nc3 Ng6 13. Ne2 c5 14. Qd2 f6 15. Kh1 Bd7 16. Rac1 a6 17. Ne1 Bb5 18. f4 c4 19. Bb1 c3 20. Rxc3 Nc4
  21. Qc1 Rc8 22. Bd3 Be3 23. Qc2 Nd2 24. Rg1 Rxc3 25. Qxc3 Qb6 26. Bc1 Bxg1 27. Nxg1 Bxd3 28. Nxd3 Nxe4
  29. Qb2 Qxb2 30. Bxb2 Nxf4 31. Nxf4 Nf2# 0-1
themes: development, castling
text: |
  White has given a pawn for a strong centre and two bishops that point at the kingside, and one of them
  is attacking g7. It takes some nerve to put the king there, yet Paulsen played **`11... O-O`**, which is
  [the engine's choice too]{the engine prefers O-O}. The king guards the pawn himself, the bishop on d3 is
  still blocked by e4, and [Black is holding his own]{O-O keeps the game level}. After **`12. Nc3 Ng6`**
  the knight joined the defence.

  Compare the alternatives. `11... Rg8?` gives up kingside castling for the sake of one pawn; `11... f6`
  is playable but weakens e6; and `11... Ng6?!` [gives the pawn back]{Ng6 loses a pawn} to `12. Bxg7`. A
  defence that you wanted to play anyway costs no time at all.
notes:
  V: |
    Castling, the pawn move and the rook move all save g7, so material cannot separate them. Only
    castling counts as development, and with those {V.D} points {V picks O-O}.
  V2: |
    All three moves in the table rescue g7. Castling adds {V2.G}, while the other two leave the king
    open to a check from a4 or b5, so {V2 picks O-O} with plenty to spare.
