title: The first term, material
subtitle: Choosing among three moves
body:
  - text: |
      The first equation told you where to look. Suppose that you have looked, and have three moves in mind.
      These are your *candidates*, and {chapter candidates} says how to find good ones. The second equation
      gives each a score, measured in pawns, and you play the highest.
  - equation: S
  - terms: S
  - text: |
      *M* is the material that a move wins or loses. It comes in whole pawns, and often in threes and fives.
      *K* is 1 if the move gives check, which is worth {S.alpha}. *C* counts the steps that the piece makes
      towards the centre, at {S.beta} each. For this the board is divided into four *rings*, from the edge to
      the four central squares, and a step outwards counts against the move.

      The three terms have a chapter each, and this one is about *M*, which matters most. As a rule a check
      can make up for [one pawn]{S.alpha > 1} but [not for two]{S.alpha < 2}, and the centre settles what is
      left.

      From here on, each position has a second table, with a row for each candidate. The candidates are the
      moves that the text discusses, including the one that is most tempting. *M*, *K* and *C* are the three counts,
      and {S} is the total. *Loss* is the engine's verdict, in pawns, and stops at ten. A move that lands outside
      the first two quadrants is scored too, but it is marked, and cannot be the method's choice. On the board, a solid
      arrow is the method's move and a hollow one is the engine's. When they agree they share one arrow.
      Where {S} would have done worse with no list, choosing among all the legal moves, a line under the tables says so.

      ## What you take, less what you leave

      To find *M*, start with the value of whatever the move captures. If it promotes a pawn, add the new
      piece and take off the pawn. Then picture the board after the move, find the one square on which your
      opponent would win most by an exchange, and subtract what he would win there. Only the worst square
      counts, because he can begin only one exchange at a time.

      Much of this work is already done. In ranking the quadrants you found every loose piece on the board, so
      for each candidate you need only ask what has changed. Has it rescued the piece that was loose? Is the
      piece safe where it lands? Has it stopped guarding anything, or opened a line?
  - diagram:
      after: 1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. cxd5
      caption: Three ways to take back
      candidates: exd5, Nxd5, Qxd5
      scores: S
      text: |
        Each capture takes a pawn. After the first two White can win nothing back, so *M* is {S.M(exd5)}.
        After `4... Qxd5?? 5. Nxd5` Black gets only a knight for his queen, and *M* is {S.M(Qxd5)}. That leaves
        [a tie]{S ties exd5 with Nxd5}, and a just one, for both recaptures are main lines.
  - text: |
      Do not confuse *M* with the *U* of the first equation. *U* belongs to a quadrant, counts both colours
      alike, and uses a loose piece's full value. *M* belongs to a move, has a plus or minus sign, and uses what
      the exchange would really win. *U* tells you where to look, and *M* what to play.

      ## Negative scores, and even trades

      When something of yours is attacked, every candidate that ignores the attack is charged for it. The
      charge is what you would lose by the count, so a threat of mate may cost only a pawn, or nothing at all.
      Look for mates separately. If two pieces are attacked at once, all your scores may be below zero, and the
      highest is still the method's choice.

      An even exchange has an *M* of zero, exactly like a quiet move, and this equation gives no bonus for
      capturing. Whether to trade is thus left to the other two terms, which know nothing about it. Put a
      trade on your list when you have a reason to want it, such as being ahead in material or giving a bad piece
      for a good one, and leave it off when you have not.

      The positions that follow were chosen because *M* decides them, except for the last, which ends in a
      tie. In each one, find the loose pieces first, and then ask what each candidate takes and what it
      leaves.
  - positions:
      - club-1651-invaders
      - kasparov-piket-1992
      - kramnik-naiditsch-2007-move-9
      - schulten-morphy-1857-move-4
      - nielsen-naiditsch-2005
      - club-1499-threat
      - colle-van-nuss-1928
      - steinitz-blackburne-1876
      - pillsbury-gunsberg-1895
      - hansen-lundin-1928
  - exercises:
      - ex-showalter-caro-1898
      - ex-grau-nimzowitsch-1930
      - ex-ponomariov-kramnik-2010
      - ex-morphy-barnes-1859
      - ex-pillsbury-pollock-1895
      - ex-lilienthal-spielmann-1934
      - ex-bogoljubov-spielmann-1928
      - ex-anderssen-staunton-1851
      - ex-bacrot-kramnik-2005
      - ex-kulaots-carlsen-2005
      - ex-carlsen-kamsky-2005
      - ex-naiditsch-kramnik-2008
