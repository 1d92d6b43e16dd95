title: Counting an exchange
subtitle: What can be taken, and at what price
body:
  - text: |
      Before you can compare two moves you must know what each of them does to the material. Does it take
      something? Does it leave something to be taken? Strong players answer so quickly that they hardly
      notice the question. The rest of us can get the same answer a few seconds later by counting, and this
      chapter shows how.

      The prices are the ones you learnt as a beginner. A pawn is {value(pawn)}, a knight {value(knight)},
      a bishop {value(bishop)}, a rook {value(rook)} and the queen {value(queen)}. The king has no price,
      because he is never exchanged. You may have heard finer figures, with quarters and halves. Leave them
      aside: whole numbers are easier to carry, and the mistakes that lose club games are never a matter of
      a quarter of a pawn.

      ## Three rules

      Pick a square with an enemy piece on it, counting pawns as pieces. List your pieces that attack the square and his that defend it.
      Then play the captures in your head, under three rules.

      1. Each side captures with its cheapest piece first.
      2. Either side may stop whenever going on would cost it more.
      3. A piece standing behind another on the same line joins in once the front one has gone.

      What the attacker has gained at the end is the value of the exchange. If he would only
      lose by starting it, he does not start, and the value is zero. A piece that can be won in this way is
      called *loose*. That is the Viveka papers' word, and other books use it for any undefended piece. Here an
      undefended piece that nothing attacks is not loose, and a defended one may be. Likewise *exchange* means
      these captures on one square, and not a rook for a minor piece.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6
      marks: e5
      caption: One attacker, one defender
      text: |
        The knight on f3 attacks e5 and the knight on c6 defends it. After `3. Nxe5? Nxe5` White has taken
        a pawn and lost a knight, so he does not begin. The exchange on e5 is worth {exchange(e5)}, and
        [the pawn is safe]{exchange(e5) = 0}.

        This is the commonest case by far, and you will soon stop calculating it. A defended piece is safe
        from a single attacker that is worth more than it is.
  - diagram:
      fen: r4rk1/pp3ppp/4p3/3n4/2P5/8/PP3PPP/R1B2RK1 w - - 0 1
      marks: d5
      caption: Defended, and still loose
      text: |
        Here too there is one attacker and one defender, but the attacker is the cheaper piece. After
        `1. cxd5 exd5` White has a knight for a pawn, and the exchange is worth {exchange(d5)}.

        No number of defenders would help. That is why "is it protected?" is the wrong question, and why
        players who ask only that are forever losing pieces to pawns and rooks to bishops. Ask instead what
        you would get and what you would give.
  - text: |
      ## Cheapest first

      When several pieces attack a square, the order matters, because whichever goes in first is the one most
      likely to be taken. Send the pawn before the knight, the knight before the rook and the rook before
      the queen. The king goes last of all, and only if nothing can take him back.
  - diagram:
      fen: 4r1k1/pp3ppp/2n5/4p3/8/5N2/PB3PPP/4R1K1 w - - 0 1
      marks: e5
      caption: Three against two
      text: |
        Knight, bishop and rook attack e5; knight and rook defend it. Begin with a minor piece:
        `1. Nxe5 Nxe5 2. Bxe5`. Black now stops, since `2... Rxe5 3. Rxe5` would only add a rook for a
        bishop to his losses. The exchange is worth {exchange(e5)}.

        Begin with `1. Rxe5?` and Black is delighted: after `1... Nxe5 2. Nxe5` White has
        [given more than he got]{V.M(Rxe5) < 0}. The same pieces took part, in the wrong order.
  - text: |
      Notice the second rule at work there. Captures are not compulsory, and a count that assumes both
      sides go on to the bitter end will often be wrong. The easy way to handle this is to keep a running
      balance and, before each capture, to ask on behalf of the side whose turn it is: am I better off
      taking, or leaving things as they stand?

      ## Pieces in the queue

      A rook behind a rook, a queen behind a bishop, a bishop behind a pawn that captures along its
      diagonal: none of these attacks the square at the moment, and all of them will when their turn comes.
      Follow each line outwards from the square, through the first piece, and see what is waiting.
  - diagram:
      fen: 3r2k1/pp1q1ppp/8/3p4/8/3R4/PP1R1PPP/3Q2K1 w - - 0 1
      marks: d5
      caption: A queue on the d-file
      text: |
        Only one white rook touches d5, but a second rook and the queen stand behind it, against Black's
        queen and rook. Black's queue is also in the wrong order, with the dearest piece in front.

        After `1. Rxd5` he does best to let the pawn go, for `1... Qxd5 2. Rxd5 Rxd5 3. Qxd5` is far worse.
        The exchange is worth {exchange(d5)}: the pawn, and no more, because Black may stop.
  - text: |
      ## Count for your opponent too

      So far you have been the one capturing. The count is even more useful when you turn it round. Imagine that
      you have made your move, then look at each of your own pieces that is attacked and ask what your
      opponent would win by starting on that square.

      Three kinds of piece deserve a look. The first is the one that has just moved, on its new square. The
      second is anything that it was guarding or shielding on its old one, or has now cut off from a
      defender. The third is whatever was already attacked before you moved, most often by your opponent's
      last move. Nearly every one-move blunder belongs to one of these three, and the second kind is the one
      that people miss.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6 3. d4 exd4 4. Nxd4 Nf6
      marks: d4, e4
      caption: What does the move leave behind?
      text: |
        Black's last move attacked e4, and the count there is {exchange(e4)}. The developing `5. Bd3?` guards
        the pawn, and the bishop is perfectly safe on its new square. But it also stands between the queen
        and the knight on d4, and `5... Nxd4` [takes a piece for nothing]{V.M(Bd3) = -3}.

        With `5. Nc3` White guards the pawn and [leaves nothing loose]{V.M(Nc3) = 0}.
  - text: |
      ## Two exchanges that fool everybody

      The first is the one in which the two sides give up the same value in different pieces. Two minor
      pieces for a rook and a pawn is level by the prices, and so is a queen for a rook, a bishop and a
      pawn. The count calls these even and has nothing more to say. In practice two minor pieces are usually
      better than rook and pawn in the middlegame, and a queen gains in value when the enemy king is
      exposed. So do not go into such a trade merely because the figures allow it.

      The second is the exchange that is already half over. When your opponent has just taken a knight and
      you can take back, the count says that you win a piece, and of course you are only getting even. That
      does no harm, since you are comparing your moves with one another and the past is the same for all of
      them. But it explains why a plain recapture towers over every other move in the tables of this book,
      and why it is so easy to make one without looking for something better.

      ## What the count leaves out

      The count is geometry and nothing more. A pinned piece is counted as an attacker or a defender although
      it may be unable to move. A check in the middle of the sequence is ignored. So is a pawn that would
      promote as it recaptures, and so is everything happening on the other sixty-three squares. The
      published method does not spell out such cases, and this book settles them all in the simplest way:
      if a piece's line reaches the square, it counts.

      That keeps the count quick and makes it the same for everybody, at the price of being wrong now and
      then. Treat the answer as a first reading. If one of the pieces you counted is pinned, or one of the
      captures gives check, play the sequence through as real chess before you trust it.
  - diagram:
      after: 1. e4 e5 2. Nf3 d6 3. d4 Nc6 4. Bb5
      marks: e5, red c6
      caption: A pinned defender
      text: |
        Pawn and knight attack e5, and pawn and knight defend it, so the count on that square is
        {exchange(e5)}. But the knight on c6 is pinned to the king and could not legally take anything.

        The count will never tell you so. Whenever your answer depends on a piece that stands on a line with its
        own king or queen, count again without it.
  - tip:
      title: Practice
      text: |
        Play through any master game, and after each move point to every loose piece on the board, of either
        colour. Often there is none. When there is one, work out what the exchange is worth before you look
        at the next move. Ten games will make it a habit.
  - positions:
      - carlsen-gudbrandsen-2016
      - kramnik-naiditsch-2007-move-42
      - topalov-naiditsch-2005
      - seitz-colle-1928
      - mamedyarov-naiditsch-2007
    editions:
      v3:
        positions:
          - kramnik-naiditsch-2007-move-42
          - carlsen-gudbrandsen-2016
          - topalov-naiditsch-2005
          - club-1656-rook
          - seitz-colle-1928
          - club-1615-three
          - alekseev-carlsen-2004
  - exercises:
      - ex-ponomariov-kramnik-2010
      - ex-mamedyarov-carlsen-2007
      - ex-kramnik-ivanchuk-1995
      - ex-anderssen-staunton-1851
    editions:
      v3:
        exercises:
          - ex-shirov-carlsen-2008
          - ex-alekhine-mikenas-1937
          - ex-carlsen-pedersen-2006
          - ex-euwe-rubinstein-1921
          - ex-edvardsen-carlsen-2001
          - ex-carlsen-dominguez-perez-2009
          - ex-steinitz-pillsbury-1894
          - ex-schlechter-lasker-1904
          - ex-keres-winter-1935
          - ex-akesson-carlsen-2005
          - ex-kryvoruchko-carlsen-2015
          - ex-lilienthal-capablanca-1934
