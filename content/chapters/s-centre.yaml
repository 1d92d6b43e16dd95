title: The third term, the centre
subtitle: Counting rings
body:
  - text: |
      In a quiet position your three candidates will all keep the material level and none will give check. The
      last term then decides, in favour of the move that goes furthest towards the middle.
  - diagram:
      fen: 8/8/8/8/8/8/8/8 w - - 0 1
      teaching: true
      marks: d4, e4, d5, e5, red b2, red c2, red d2, red e2, red f2, red g2, red b3, red g3, red b4, red g4, red b5, red g5, red b6, red g6, red b7, red c7, red d7, red e7, red f7, red g7
      caption: Rings 0 and 2 are marked
      text: |
        See the board as four rings, like an archery target. The four central squares are ring 0. The twelve
        around them are ring 1, the next twenty are ring 2, and the edge is ring 3.

        *C* is the ring that the piece leaves less the ring that it reaches: the number of rings it moves
        inwards. A move outwards is negative, and a move round the same ring is zero. Castling also counts
        as zero. Each ring is worth beta, which is {S.beta} of a pawn.
  - text: |
      The quickest way to find a square's ring is to ask how far it is from the nearest edge. On the edge is
      ring 3, one step in is ring 2, and so on. The rule is the same for every piece, pawns and kings included,
      and it does not matter what stands in the way.

      The longest possible journey, from the edge to the very centre, earns {S.C at 3}. That is [less than a
      pawn]{S.C at 3 < S.M}, so it cannot pay for one by itself. A move that drops a pawn can still
      come top in two ways: if it gives check, or if the safe move goes so far outwards that the two are [five
      rings apart]{S.C at 5 > S.M}.

      ## Why the centre?

      A knight, bishop or queen in the middle attacks more squares, and can
      reach either wing in a move or two. That is true
      above all of the knight, which has eight moves from the inner two rings and as few as two from the edge.
      Counting rings is a cheap substitute for counting all those squares, and it recovers a surprising amount
      of opening theory: centre pawns two squares forward, knights to the bishop's file, and nothing on the rim.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6
      caption: Two rings, one ring, none
      candidates: Bc4, Be2, Na3
      scores: S
      text: |
        All three moves start from the edge. The bishop comes in {S.C(Bc4)} rings to c4 and {S.C(Be2)} to e2,
        while the knight on a3 has gone nowhere, so {S picks Bc4}. Note that the clumsy `3. Bd3`, which
        blocks the d-pawn, [would score just as well]{S ties Bd3 with Bc4}. Keep such moves off your list.
  - text: |
      ## Where the rings mislead

      Rooks are the great exception. A rook sees as far from the edge as from the centre, and its best move is
      often along the back rank to an open file, which scores zero. Bishops can be as happy on a long
      diagonal near the corner as in the middle. Castling earns nothing, so that any knight move inwards will
      beat it; if your king needs to leave, castle without scoring it.

      The term also rewards a king for stepping towards the centre at any stage of the game. In the endgame
      that is excellent advice. With queens on the board it is very bad advice, and the equation relies on you
      to leave such moves off the list.

      ## Ties

      With so few terms, ties are common, and this book shows them as ties. Choose by any principle that the
      equation lacks: bring out a new piece, keep the king at home, prefer the move that makes a threat.

      Eight of the nine positions were chosen because the rings lead to the best move. In the last they do
      not.
  - positions:
      - kasparov-salov-1992
      - kamsky-karpov-1993-move-9
      - carlsen-nakamura-2016-move-23
      - alekhine-mikenas-1937-move-31
      - samisch-johner-1928-move-21
      - anderssen-dufresne-1852-move-10
      - janowski-steinitz-1895
      - carlsen-almasi-2007
      - belavenets-panov-1934
  - exercises:
      - ex-potemkin-alekhine-1912
      - ex-mikenas-bogoljubov-1930
      - ex-seitz-reti-1928
      - ex-mamedyarov-carlsen-2007
      - ex-canal-alekhine-1923
      - ex-sutovsky-kramnik-2005
