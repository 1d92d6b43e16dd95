title: Scoring the position
subtitle: Mobility, the centre and the king
body:
  - text: |
      When nothing can be won and nothing threatened, the last five terms decide. Two are about room for your
      pieces, one is about your pawns, and two are about your king. Only the first takes any time.

      ## Mobility: *B*

      Count the moves that your knights, bishops, rooks and queen will have after your move, and subtract the
      number that they have now. Leave out any square that an enemy pawn guards, since a piece cannot really go
      there. The difference is *B*, and each move gained is worth {V2.B} point.

      The first edition counted the squares of the moving piece alone. This count takes in the whole army, and
      that changes its character. A pawn move that opens a diagonal now gets the credit for it. A piece that
      lands in front of its own bishop is charged for the obstruction. And a knight that hops to a fine-looking
      post, where every onward square is covered by a pawn, is seen for what it is.

      You need not recount it all. Captures apart, three things change: the moves of the piece itself, the
      lines through the square that it has left, and the lines through the square that it has reached.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6
      arrows: d2d4, f1c4, f1e2
      caption: A pawn can be the most active move
      text: |
        The bishop move `3. Bc4` gains {V2.B(Bc4)} moves, and the modest `3. Be2`, which shuts in the queen,
        gains {V2.B(Be2)}. The pawn move `3. d4` develops nothing, yet it frees the other bishop, the
        queen and a square for the knights, and [gains the most]{V2.B(d4) > V2.B(Bc4)}: {V2.B(d4)}.
  - text: |
      ## The centre: *C* and *P*

      See the board as four rings, with the four middle squares innermost and the edge outermost. *C* is the
      number of rings that the moving piece comes inwards, or minus the number that it goes outwards. Castling
      counts as zero. Each ring is worth {V2.C} points.

      This overlaps with mobility, but it looks further ahead. Mobility counts the moves that a piece has
      today, among others that happen to be in the way. A piece in the centre will have good moves
      whatever happens next, and can reach either wing when the play shifts.

      *P* is one when a pawn advances on the c-, d- or e-file, and earns {V2.P} points. Those are the pawns that
      take squares from enemy pieces and open lines for your own. Their moves are also the ones that club
      players put off, because they cannot be taken back. The bonus is a nudge to get on with it. Remember,
      though, that it is paid for any such advance, and knows nothing of the holes left behind.

      ## The king: *G* and *W*

      *G* is one for castling, and at {V2.G} points it is
      [worth more than a pawn of resolved material]{V2.G > V2.R}. That may look excessive,
      until you consider how badly the other terms treat the move. It gains no rings, makes no threat and adds
      little mobility. Its real benefits, a safe king and connected rooks, lie many moves ahead, and the weight
      has to stand in for all of them.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 4. d3 Bc5 5. Bxc6 dxc6
      arrows: e1g1, red f3e5
      caption: Castle, or take the pawn?
      text: |
        The pawn on e5 is free by both counts, and still {V2 prefers O-O to Nxe5}. It is right, for
        `6. Nxe5? Qd4` threatens both mate and the knight. The score has not seen that. It simply pays more
        for castling than for a pawn.
  - text: |
      The practical rule is that once you can castle, you need a concrete reason not to. The term does not ask
      which side, or whether the pawns there are still at home, so that much is up to you.

      *W* is the other half of the same advice. It is one when the king makes any other move before the
      endgame, and scores {V2.W} points. It matters chiefly when you are in check, or must recapture beside the
      king, and it tells you to let another piece do the work if one can. For this purpose the endgame begins
      when the pieces of both sides, pawns apart, add up to no more than two rooks and a minor piece each. After
      that the penalty is lifted, the scan starts to suggest king moves, and the rings draw him to the centre.
  - positions:
      - belavenets-panov-1934
      - anand-hubner-1992
      - hansen-lundin-1928
      - znosko-borovsky-rubinstein-1907
      - spielmann-reti-1928-move-8
      - jobava-kramnik-2006
      - kolisch-paulsen-1861
      - anderssen-dufresne-1852-move-10
      - kasparov-salov-1992
      - tiitta-carlsen-2002
      - lautier-piket-1995
      - carlsen-almasi-2007
      - chigorin-caro-1898
      - spielmann-kramer-1928
      - janowski-steinitz-1895
  - exercises:
      - ex-bogoljubov-spielmann-1928
      - ex-seitz-reti-1928
      - ex-capablanca-tartakower-1928
      - ex-pillsbury-pollock-1895
      - ex-lasker-steinitz-1896
      - ex-carlsen-anand-2010
