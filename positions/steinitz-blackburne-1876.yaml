title: Two rooks on offer
fen: 2r5/p4kbp/4R3/5p2/3p2pP/8/PPb2BP1/3RN1K1 b - - 0 26
game:
  white: Steinitz, Wilhelm
  black: Blackburne, Joseph
  event: London
  year: 1876
played: Bxd1
themes: material, capture
text: |
  Black can take either rook, and `Bxd1` also saves his bishop from attack.
