title: Scoring material
subtitle: One square, the whole board and the even trade
body:
  - text: |
      Three of the eleven terms concern material, and between them they outweigh all the rest. Two measure
      the same thing in different ways, one quickly and one thoroughly. The third is a small reward for
      exchanging.

      ## One square: *M*

      The quick measure comes straight from {chapter exchanges}. Take what your move captures, adding the gain
      from any promotion. Subtract the most that your opponent could then win by an exchange on any single
      square. The result is *M*, and each pawn of it is worth {V2.M} points.

      It is a good first reading, with a known blind spot. It supposes that your opponent does his worst on
      one square while you stand and watch. In a real fight you would be capturing something of his somewhere
      else, and he might have a second capture to follow the first.

      ## The whole board: *R*

      So the thorough measure plays everything out. After your move, let your opponent make any capture that
      pays, on any square. Then you do the same, and so on, each side free to stop when it likes, until
      neither wants to take anything more. The change in material from the start to that quiet position is
      *R*, for *resolved* material, and each pawn of it is worth {V2.R} points.

      Unlike the count on one square, this is real chess. Only legal moves are allowed, so a pinned defender
      does not recapture, and a capture that gives check must be answered.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nf6
      marks: e4, e5
      caption: A pawn each
      text: |
        Both king's pawns are loose. Consider `3. Bc4`, which ignores the matter. On one square it drops the
        pawn on e4, so *M* is {V2.M(Bc4)}. But after `3... Nxe4 4. Nxe5` White has taken one too, and *R* is
        {V2.R(Bc4)}.

        The two terms disagree, and the score splits the difference, leaning towards the thorough one.
  - text: |
      Why keep the quick measure at all, if the other is better? Because their disagreement is itself
      information. When both say that a move is safe, it is safe in a simple way. When *M* is negative and *R*
      is not, your safety depends on a counter-attack working exactly, and such lines have a way of containing
      a flaw just beyond the last capture. The score charges a little for that risk.

      Resolving the captures has one more benefit. If one of them is mate, you will notice, and the term
      counts mate as more than a queen and a rook together.
  - diagram:
      after: 1. e4 e5 2. Bc4 Nc6 3. Qh5
      marks: red f7
      caption: More than a pawn
      text: |
        After `3... Nf6??` the count on f7 reports the loss of a pawn: *M* is {V2.M(Nf6)}. Play the capture
        out, and `4. Qxf7#` leaves nothing to resolve, so *R* is {V2.R(Nf6)}. The move drops far down the
        list, and {V2 prefers g6 to Nf6} by a distance.
  - text: |
      ## Doing it at the board

      In most positions there is at most one square where anything can be taken with profit, and then *R* and
      *M* usually agree. Count once and use it twice. You need the longer procedure when both sides have
      loose pieces, when a trade draws a defender away, or when a pin or a check is involved. Then go in order of size:
      assume that each side takes the biggest thing available, look at what that capture attacks or uncovers,
      and keep a running balance.

      ## The even trade: *E*

      The last term of the family is one when your move is a capture that your opponent can answer by
      winning back exactly as much on the same square. It is worth {V2.E} points. By both measures of
      material such a trade is worth nothing, yet the engine chooses it more often than that would suggest.
      It keeps the move.

      Trust this term least. If you can say why your piece is the better of the two, take its points away.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6 3. d4 exd4 4. Nxd4 Nf6
      arrows: d4c6, b1c3
      caption: Trade, or defend?
      text: |
        The pawn on e4 is attacked. White can guard it with `5. Nc3`, or put the question off with
        `5. Nxc6`, which attacks the queen and so must be answered. Material stays level either way, but
        the capture is [an even trade]{V2.E(Nxc6) = 1}, and {V2 prefers Nxc6 to Nc3}.

        Both are main lines, so little is at stake. In favour of the trade, Black must double his pawns to
        take back.
  - text: |
      ## Reading the three together

      The pattern of the three numbers tells you what sort of move you are looking at. If *R* and *M* are equal
      and above zero, the count says that you win something. If *M* is above zero and *R* is not, the prize is
      poisoned: your opponent has a capture elsewhere, or a recapture with check, that takes it all back. If
      *R* is the higher, there is a tactic working for you, and it is worth finding out exactly what it is
      before you rely on it.
  - tip:
      title: Practice
      text: |
        In the positions that follow, look first for any row in which *R* and *M* differ. Play out the captures
        on a board until you can see why. Such a row often holds the point of the whole position.
  - positions:
      - carlsen-jakovenko-2009
      - bareev-karpov-1995
      - kasparov-piket-1992
      - schlechter-duras-1911
      - nielsen-naiditsch-2005
      - kramnik-svidler-1998
      - bareev-lobron-1995
      - colle-samisch-1928
      - alekhine-capablanca-1927
      - spielmann-van-nuss-1928
      - kramnik-naiditsch-2007-move-9
      - lautier-karpov-1993
      - carlsen-lagno-2004
      - kramnik-topalov-2005
      - steinitz-von-bardeleben-1895-move-13
      - szabo-kotov-1946
      - colle-van-nuss-1928
  - exercises:
      - ex-nimzowitsch-alekhine-1926
      - ex-vygodchikov-alekhine-1909
      - ex-blanco-estera-capablanca-1913
      - ex-carlsen-kamsky-2005
      - ex-janowski-capablanca-1916
      - ex-bacrot-kramnik-2005
