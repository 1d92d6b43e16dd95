title: Activity
subtitle: Squares gained and squares given up
body:
  - text: |
      In a quiet position there is nothing to take, no check to give and nobody left to develop. The first
      four terms are zero for every sensible move, and the decision falls to the fifth. Count the squares
      that your piece would attack from its new post. Subtract the number that it attacks now. The
      difference is *A*, and each square is worth {V.A} point.

      Count every square that the piece hits, empty or occupied, friend or foe. Along a rank, file or
      diagonal, stop at the first piece in the way and include its square. Guarding your own pawn is work,
      just as attacking an enemy one is. Only the piece that moves is counted: lines that it opens or closes
      for others are ignored.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6
      caption: The same bonus, different squares
      candidates: Nc3, Bc4, Be2, Na3
      scores: V
      text: |
        Four developing moves, and activity sorts them. The knight gains {V.A(Nc3)} squares on c3 and just
        {V.A(Na3)} on a3. The bishop gains {V.A(Bc4)} on c4, where it reaches as far as f7, and
        {V.A(Be2)} on e2, where its own knight is in the way.
  - text: |
      ## Counting quickly

      Knights need no counting once you know the pattern. A knight attacks eight squares from anywhere in
      the central sixteen, six from most squares one step in from the edge, four from the middle of an edge
      and two from a corner. Other pieces never get in its way. Kings are as simple: eight squares in the open,
      five on an edge and three in a corner.

      A pawn attacks two squares wherever it stands, or one on a rook's file, so an ordinary pawn move
      scores zero. This makes a handy benchmark. If the best move of a piece has a negative total, the
      formula is telling you that your pieces are well placed already and that it would as soon move a pawn.

      For a bishop, rook or queen there is a short cut. Unless it captures, the line along which the piece
      travels is the same line before and after, so its squares cancel out. Count only the crossing lines.
      When a rook slides along the back rank, compare the file that it leaves with the file that it reaches,
      and you have *A*. That is the old advice about open files, arrived at by arithmetic.

      ## Retreats

      The term is as useful going backwards. When a pawn attacks one of your pieces, there may be four or
      five safe squares, and it is tempting to pick one at random. They are rarely equal. Choose the one that
      gives up fewest squares and you will usually find that the piece is still taking part five moves later.

      ## The restless queen

      A queen can gain ten squares in a single move, and so this term flatters her. Left alone, the formula
      would keep her circling the middle of the board, where every enemy knight and pawn can harass her.
      Before you accept a large *A* for the queen, ask whether she can be attacked next move by something
      that wanted to go there anyway. Squares that you cannot keep are not worth counting.
  - positions:
      - bareev-karpov-1995
      - alekhine-mikenas-1937-move-31
      - carlsen-nakamura-2016-move-23
      - samisch-johner-1928-move-9
      - keres-foltys-1943
      - panov-yudovich-1934
      - kramnik-naiditsch-2007-move-9
      - kasparov-salov-1992
      - kamsky-karpov-1993-move-9
      - carlsen-agdestein-2006
      - fine-grunfeld-1936
      - carlsen-cheparinov-2007
      - lautier-piket-1995
      - spielmann-kramer-1928
      - nielsen-bacrot-2005
  - exercises:
      - ex-seitz-reti-1928
      - ex-canal-alekhine-1923
      - ex-sutovsky-kramnik-2005
      - ex-barendse-carlsen-2004
