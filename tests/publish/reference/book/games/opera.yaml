title: A night at the opera
game: {white: "Morphy, Paul", black: Allies, event: Paris, year: 1858, result: 1-0}
moves: |
  1. e4 e5 2. Nf3 d6 3. d4 Bg4?! {This gives up the bishop pair and a lead in development.}
  (3... exd4 4. Nxd4 Nf6) 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5 {[#]}
  10. Nxb5! {White opens the lines while the black king is still in the centre.} cxb5 11. Bxb5+ Nbd7
  12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 {[#]} 16. Qb8+!! Nxb8 17. Rd8# 1-0
