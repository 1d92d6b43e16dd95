title: Four quadrants
subtitle: Where to look comes before what to play
body:
  - text: |
      Ask a club player why he missed a move, and he will seldom say that he saw it and misjudged it. He will
      say that he was looking at the other side of the board. There are thirty or more legal moves in an
      ordinary position, nobody examines them all, and attention goes wherever the last plan left it.

      The method in this edition therefore asks two questions, in order. Where on the board should the move
      be made? And which move there is best? Each has a short equation of its own. This chapter and the next
      deal with the first question.
  - diagram:
      after: 1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 5. e3 O-O 6. Nf3 Nbd7
      quadrants: true
      caption: The quadrants, with White to move
      text: |
        Cut the board down the middle and across the middle. Q1 is your own half on the queenside, and Q2
        your own half on the kingside. Q3 is your opponent's queenside and Q4 his kingside.

        A move belongs to the quadrant in which it *ends*. So `7. Bd3` is a move in {quadrant(Bd3)} although
        the bishop starts on the kingside, and `7. cxd5` is a move in {quadrant(cxd5)}. Castling goes by the
        square that the king reaches.
  - text: |
      The names are always given from the side of the player to move. When it is Black's turn, Q1 and Q2 are
      at the top of the diagram. The queenside remains the a- to d-files for both players, so the odd numbers
      are always on the queen's wing and the even numbers on the king's.

      ## Most good moves are made at home

      We remember the moves that crash into the enemy position, and forget how rare they are. In our engine
      games the engine's best move ended in Q1 in {data training.eight_men.lands_Q1} of positions and in Q2
      in {data training.eight_men.lands_Q2}. It crossed into Q3 in {data training.eight_men.lands_Q3} and
      into Q4 in only {data training.eight_men.lands_Q4}. Developing, castling, defending and regrouping all
      happen in your own half. So your own half is the place to start, unless something tells you otherwise.

      ## What is at stake

      The thing that tells you otherwise is loose material. Go round the four quadrants and look for pieces
      that could be won by an exchange, as in {chapter exchanges}. Add up their values in each quadrant, and
      call the total *U*.

      Two details are easy to get wrong. First, count both colours. A loose enemy piece is a chance and a loose
      piece of your own is a danger, but either way the position is asking you to look there, so they add
      together and never cancel. Second, count the piece's full value. A defended rook attacked by a bishop
      adds {value(rook)} to *U*, although the exchange would win less than that. You are only deciding where
      to look, and the exact amount can wait until you score the moves.
  - equation: Phi
  - text: |
      The other half of the equation is a bonus for *N*, the number of your moves that end in the quadrant. The
      next chapter explains it. For now you need only know that it is usually between 2 and 4, so that a loose
      knight or bishop nearly always decides the order, and a loose pawn may not.

      From here on, each position has a table with a row for each quadrant, in order. It gives *U*, *N* and the
      total, {Φ}. The board shows the same totals, with a frame round the two quadrants to search.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6
      caption: A loose bishop in Q3
      scores: Phi
      text: |
        Black's last move attacks the bishop, which stands in White's Q3. Nothing else is loose, so *U* is
        {Φ.U(Q3)} there and zero elsewhere. Only {Φ.N(Q3)} of White's moves end in that quadrant, yet
        [the bishop puts it first]{Φ points to Q3}.
  - text: |
      A quadrant into which you have no move at all goes last, however much is loose there.

      This example also shows a limit. The loose piece tells you where the problem is, and the solution may
      end somewhere else: the retreat `4. Ba4` lands in {quadrant(Ba4)}. That is one reason why you will
      always search the top two quadrants, and why a piece under attack deserves a look at all its escapes.

      ## Finding the loose pieces quickly

      You need not examine every piece on the board. A piece can be loose only if it is attacked, and in most
      positions just four or five are. Begin with the piece that your opponent has just moved, and see what it
      hits and what it has stopped guarding. Then run your eye along the border where the two armies touch,
      and down any open file or diagonal. Undefended pieces that nobody attacks do not count yet, though they are
      worth remembering.

      Mind whose quadrant it is. A loose piece counts where it *stands*, whoever owns it and wherever the attack
      comes from. An enemy knight that has strayed into your kingside and can be taken there adds to your Q2.
      A pawn of yours hanging deep on your opponent's queenside adds to Q3. If the same quadrant holds one loose piece of
      each colour, you have almost certainly found the scene of the next move, and you should expect to have
      to calculate.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nf6 3. Nxe5
      caption: The names with Black to move
      scores: Phi
      text: |
        Black's own half is now at the top. The knight on e5 stands in it, but nothing attacks the knight, so it
        adds nothing. The loose piece is the pawn on e4, in Black's Q4, where *U* is {Φ.U(Q4)}. A single pawn is
        [not enough to bring that quadrant to the top]{Φ points to Q1 and Q2}, and theory agrees: the usual
        move is `3... d6`.
  - tip:
      title: Practice
      text: |
        In each position that follows, look only at the first board. Name the four quadrants
        from the side of the player to move, point to every loose piece, and say the four values of *U* aloud.
        Only then read on.
  - positions:
      - club-1472-attacked
      - adams-gelfand-2006
      - vidmar-alekhine-1930
      - alekhine-capablanca-1927
      - lasker-steinitz-1894
      - colle-samisch-1928
      - steinitz-von-bardeleben-1895-move-13
      - steinitz-zukertort-1872
      - carlsen-aronian-2011
      - mikenas-bogoljubov-1930
      - botvinnik-tal-1960
  - exercises:
      - ex-mikenas-petrov-1931
      - ex-capablanca-illa-1911
      - ex-rosanes-anderssen-1863
      - ex-tartakower-euwe-1948
      - ex-reti-wolf-1922
      - ex-kotov-bondarevsky-1936
      - ex-carlsen-aronian-2004
      - ex-asgeirsson-raud-1936
      - ex-capablanca-white-1919
      - ex-najdorf-ivkov-1955
      - ex-karpov-carlsen-2007
      - ex-carlsen-polgar-2014
