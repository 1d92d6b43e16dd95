title: The knight finds its way out
fen: 2r3k1/1R4nN/6p1/4p2p/8/7P/2P2PPK/8 w - - 2 46
game:
  white: Adams, Michael
  black: Gelfand, Boris
  event: Dortmund
  year: 2006
played: Nf6+
continued: |
  46...  Kf8 47. Nh7+ Kg8 48. Nf6+ Kf8 49. Nd7+ Kg8 50. Rb2 Kf7 51. Nxe5+ Kf6 52. Nf3 Ne6 53. Rb6 Ke7
  54. Ne5 g5 55. c4 h4 56. Rb7+ Kf6 57. Ng4+ Kg6 58. Rb6 Kf7 59. Rb7+ Kg6 60. Ne3 Ra8 61. Rb6 Kf7 62. g3
  Ra2 63. Kg2 hxg3 64. Kxg3 Nc5 65. Kf3 Nd3 66. Ng4 Ke7 67. Rb3 Nc5 68. Re3+ Kf7 69. Ne5+ Kf6 70. Ng4+ Kg6
  71. Re5 Ra3+ 72. Ne3 Nd3 73. Rd5 Rc3 74. Rd4 Ra3 75. h4 gxh4 76. Rxh4 Ra2 77. Rh2 Kf6 78. Ke4 Nc5+
  79. Kd5 Nb3 80. f3 Ra5+ 81. Ke4 Nc5+ 82. Kf4 Ne6+ 83. Kg3 Ra3 84. Re2 Kg5 85. Nc2 Ra6 86. Nb4 Rb6
  87. Nd5 Rd6 88. Re5+ Kh6 89. Nf4 Nc7 90. c5 Rc6 91. Kg4 Kg7 92. Kf5 Kf7 93. Ke4 Ra6 94. Rf5+ Ke8 95. Ke5
  Rc6 96. Nd3 Ke7 97. Rh5 Re6+ 98. Kd4 Rf6 99. f4 Ra6 100. Rh7+ Kd8 101. f5 Ne8 102. Nb4 Ra1 103. Nc6+ Kc8
  104. Rh8 Kd7 105. Ne5+ Ke7 106. Ng6+ Kd8 107. Kd5 Re1 108. c6 Rd1+ 109. Ke5 Kc7 110. Rxe8 Re1+ 111. Kd5
  Rxe8 112. f6 Rd8+ 113. Kc5 Rd1 114. f7 Rc1+ 115. Kd5 Rd1+ 116. Ke6 Rf1 117. Ne7 1-0
themes: check
text: |
  White is a pawn up, but his knight has strayed to h7, where the king attacks it, and c2 is hanging as
  well. Two roads lead out. The quiet `46. Ng5?` gives Black a free move, and after
  `46... Nf5 47. Nf7 Rxc2 48. Nxe5 Rxf2` his pieces are so active that [White's advantage is
  gone]{Ng5 keeps the game level}.

  Adams took the other, **`46. Nf6+`**, and the knight never has to pause for breath. He first repeated
  moves; the engine's direct line is `46... Kf8 47. Nd7+ Kg8 48. Nxe5 Rxc2 49. Nxg6`. Black gets the c-pawn,
  but he has paid two for it and [the ending is won for White]{Nf6+ leaves White winning}. The knight
  reaches e5 in three moves by either route. The difference is that on this one the first two are checks.
notes:
  V: |
    Both escapes are charged for the pawn on c2. One of them is a safe check and also gains more
    squares, so {V picks Nf6+} by {V(Nf6+)} to {V(Ng5)}.
  V2: |
    The count of safe replies measures exactly this difference. Black has {V2.O(Nf6+)} after the check,
    both with the king, and {V2.O(Ng5)} after the quiet retreat, so {V2 picks Nf6+}.
editions:
  v3:
    title: Trouble on both wings
    task: |
      Adams is a pawn up, but two of his pieces are loose. Find them, name their quadrants, and choose a
      move in the more urgent one.
    candidates: Nf6+, Ng5, c4
    text: |
      The king attacks the knight on h7, and the rook attacks the pawn on c2. That puts {Φ.U(Q4)} points in
      Q4 and {Φ.U(Q1)} in Q1, so begin with the knight. Saving the pawn by `46. c4?` simply allows
      `46... Kxh7`.

      Both of the knight's safe squares are in Q4. After `46. Ng5?` Black has a free move, and with
      `46... Nf5 47. Nf7 Rxc2 48. Nxe5 Rxf2` he [gets back into the game]{Ng5 keeps the game level}. Adams
      chose **`46. Nf6+!`**, which gives Black no time for the c-pawn. After a repetition,
      **`46... Kf8 47. Nh7+ Kg8 48. Nf6+ Kf8`**, the game went on **`49. Nd7+ Kg8 50. Rb2 Kf7 51. Nxe5+`**,
      and {then White is two pawns up}.
