title: The method in one position
subtitle: What Viveka is, and how a move is chosen with it
body:
  - text: |
      *Viveka* is a Sanskrit word for discernment, the ability to tell one thing from another. Sigmoid Vedanta
      Technologies gave the name to a way of choosing a chess move. They had an engine score every legal move
      in many thousands of positions, and looked for the few things, countable at the board, that best
      predicted its choice. This book teaches the third and simplest version of what they found.

      The method has four steps.

      1. Find the loose pieces of both sides.
      2. Decide which quarters of the board to search first.
      3. Name three candidate moves there.
      4. Give each a score, and play the highest.

      It does not calculate variations or make plans, and you must go on doing both. What it gives you is a
      fixed order in which to look at a position, so that the simple things are never skipped. Here it is at
      work in an opening that you have probably met. Do not try to remember the details yet, since each step
      has a chapter of its own.
  - diagram:
      position: mamedyarov-naiditsch-2007
      caption: Black to move
      text: |
        This is the Two Knights Defence, after White's fourth move. He has just moved his knight a second
        time, from f3 to g5.

        What would you play for Black? Choose a move, and keep it in mind while we go through the steps.
  - text: |
      ## Step one: what is loose?

      A piece is *loose* when the other side would gain material by capturing it, even after all the
      recaptures. Start with whatever your opponent's last move attacks.
  - diagram:
      position: mamedyarov-naiditsch-2007
      marks: red f7, e4
      caption: Two pawns under attack
      text: |
        The knight and the bishop both attack f7, and only the king defends it. That pawn is loose. The
        knight also attacks h7, but the rook and the knight on f6 defend it.

        Now look for White's loose pieces. Black attacks e4, but the knight on g5 defends it, and
        `4... Nxe4?` would [give a knight for a pawn]{S.M(Nxe4) = -2}. So the only loose piece on the board
        is the pawn on f7.
  - text: |
      ## Step two: where to look

      Cut the board into four *quadrants*. Q1 and Q2 are the queenside and kingside of your own half, and Q3
      and Q4 are those of your opponent's. Each quadrant gets a value, written {Φ} (phi). It is the value of
      the loose pieces that stand there, plus a bonus that grows slowly with the number of your moves that
      end there: about 2 for three moves, 3 for seven and 4 for fifteen.
  - diagram:
      position: mamedyarov-naiditsch-2007
      scores: Phi
      caption: The quadrants, from Black's side
      text: |
        In the table, *U* is the loose material and *N* the number of moves. Black has {Φ.N(Q1)} moves into
        his queenside and {Φ.N(Q2)} into his kingside, which would make them nearly level. The loose pawn adds
        {Φ.U(Q2)} to the kingside.

        So [the kingside comes first and the queenside second]{Φ points to Q2 and Q1}. Those are the two to
        search, and each has a dot in the table. The star marks the engine's choice.
  - text: |
      ## Step three: name three candidates

      No formula does this step for you. Look at the moves that end in the two chosen quadrants, and pick three
      that are different in kind. Here Black might guard the pawn with `4... Qe7`, shut out the bishop with
      `4... d5`, or carry on developing with `4... Bc5`.

      ## Step four: score them

      Each candidate gets a score, {S}, which is measured in pawns and has three parts. *M* is the material
      that the move takes, less the most that it leaves to be taken. *K* is 1 for a check, and is worth
      {S.alpha}. *C* is the number of steps that the piece makes towards the centre, each worth {S.beta}.
  - diagram:
      position: mamedyarov-naiditsch-2007
      candidates: d5, Qe7, Bc5
      scores: S
      caption: Three candidates
      text: |
        The bishop move ignores f7, so its *M* is {S.M(Bc5)}. The queen move seems to guard the pawn, but after
        `4... Qe7? 5. Bxf7+` Black cannot afford to take back with the queen, and [it drops the pawn
        too]{S.M(Qe7) = -1}. Only the pawn move [leaves nothing loose]{S.M(d5) = 0}.

        None of the three gives check. The d-pawn also makes {S.C(d5)} steps towards the centre, and {S picks d5}.
  - text: |
      The column headed *In* gives the quadrant in which each move ends.
      The last column, *Loss*, is no part of the method. It shows how many pawns worse than its
      own choice the engine thinks each move is, so that you can see whether the method was right. Here
      {the engine prefers d5}, which is the main line of the opening. A loss of less than a third of a pawn
      hardly matters, and a loss of a whole pawn is a real mistake.

      ## What to expect

      Notice which part did the work. The quadrants only confirmed where you were already looking, and the steps
      towards the centre changed nothing. The decision came from counting what each move left loose, and in
      particular from noticing that a natural defence did not defend. That is usual, and it is why the next
      chapter is about counting.

      The method is only as good as your three candidates. With three strong ones, it plays well. With three
      doubtful ones, it can do no more than choose the least bad. {Chapter club} says what follows from this for
      a player rated about 1400. In short: use the quadrants as an order of search and never as a limit, and
      do step four for every move that you are about to play.
