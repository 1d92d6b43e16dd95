fen: r4r1k/pp2qppp/2p1bn2/4Q2P/3p2P1/bP2PP2/nBPPN3/1K1R1BNR b - - 1 17
game:
  event: Rated 1754 against 1778, Lichess
  year: 2026
played: a5
continued: |
  18. Kxa2 Bxb3+ 19. cxb3 Qxe5 20. Kxa3 Qc5+ 21. Ka2 a4 22. h6 axb3+ 23. Kb1 Qc2# 0-1
ask: loose, scores, choice
stars: 2
candidates: Bxb2, Rfd8, a5
text: |
  {The king on b1 attacks the knight on a2}, and the pawn on b3 cuts it off from the bishop on e6. `17...
  Bxb2` takes a piece first, and if the king takes back, the knight can still escape to b4. Black played
  **`17... a5?`**. The count rejects that for the wrong reason, since `18. Kxa2? a4` gives him a strong
  attack, but [he is lost]{a5 leaves Black lost} after `18. h6!`.
