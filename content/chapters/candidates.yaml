title: Finding candidates
subtitle: The step that no equation takes for you
body:
  - text: |
      You now know both equations. Between them comes a step that is left entirely to you. Having chosen two quadrants, you
      name three moves that end in them. The second equation will pick one of the three, and it cannot pick a
      move that you did not name.

      The method's authors meant it so. They hoped that a player's own sense would reject most bad moves, and
      leave the arithmetic to choose among the rest. For a strong player that is true. For a club player it is
      only partly true, as the figures show.

      ## How much the list matters

      Nobody has yet collected real players' lists, so the method's authors imitated them with an engine. A
      *strong* list is the engine's best three moves in the chosen quadrants. A *good* list is its best move
      and two more from the next seven. A *club* list is any three of its best eight, and so it often lacks
      the best move altogether. We repeated the experiment, and added a player with no intuition, who hands
      over every legal move in the two quadrants.
  - chart:
      caption: The same equation with better and worse candidates, from the top two quadrants (our measurements)
      axis: Average loss in hundredths of a pawn
      rows:
        Strong list: heldout.S.strong.top2.mean_loss
        Good list: heldout.S.good.top2.mean_loss
        Club list: heldout.S.club.top2.mean_loss
        Every move: heldout.S.top2.mean_loss
  - text: |
      Look first at the gap between the second bar and the third. Those two lists are of much the same
      general standard, except that one is sure to contain the best move, and
      [that makes a large difference]{data heldout.S.good.top2.mean_loss < data heldout.S.club.top2.mean_loss}.
      Then compare the third bar with the fourth. A club list does [worse than no
      list]{data heldout.S.club.top2.mean_loss > data heldout.S.top2.mean_loss}, because it so often leaves out
      the one move that saves a piece or wins one. {Chapter club} says what to do about that. This chapter is
      about making better lists.

      ## Four places to look

      **Loose pieces.** If the quadrant was chosen because something is at stake in it, start there. For an
      enemy piece, list the capture with your cheapest attacker. For your own, remember that there are five
      remedies: move it, guard it, block the line, take the attacker, or make a bigger threat. Most players
      think of the first and stop.

      **Checks.** There are seldom more than two or three, and each takes only a moment to dismiss. Look at
      the absurd ones too. They are the moves that your opponent has not looked at.

      **Your worst piece.** Find the piece that is doing least, often one still on the back rank, and ask
      where in the chosen quadrants it would like to stand. In quiet positions this yields the best
      candidate more often than any plan of attack.

      **Pawn breaks.** Look for a pawn move that attacks an enemy pawn or takes a central square. The
      equation has little feeling for these, so it will consider them only if you list them.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6 3. d4 exd4 4. Nxd4 Nf6
      caption: Three different ideas
      candidates: Nc3, f3, Bd3
      scores: S
      text: |
        The pawn on e4 is loose, so {Φ points to Q2 and Q1}. Three ways to guard it come to mind, with the
        knight, a pawn and the bishop. The score throws out `5. Bd3?`, which abandons the knight on d4, and
        {S picks Nc3}. A bad move on the list did no harm, because a good one was there too.
  - text: |
      ## Name all three first

      The commonest fault is to find one attractive move, analyse it for five minutes, and then invent two
      rivals for form's sake. Make the list before you examine anything on it. Make the moves different in
      kind, too: three squares for the same bishop are really one idea, and if it is the wrong idea no sum
      will save you.

      If all three turn out to lose material, do not settle for the least bad. Go back, open the third
      quadrant, and make another list. With strong candidates from three quadrants instead of two, our
      measured loss [falls]{data heldout.S.strong.top3.mean_loss < data heldout.S.strong.top2.mean_loss}
      from {data heldout.S.strong.top2.mean_loss} hundredths of a pawn to
      {data heldout.S.strong.top3.mean_loss}, so the wider look is worth making whenever the clock allows.
  - positions:
      - carlsen-bruzon-2012
      - spielmann-colle-1928
      - znosko-borovsky-rubinstein-1907
      - carlsen-agdestein-2006
      - caruana-carlsen-2015
      - lautier-piket-1995
      - kavalek-kasparov-1982
      - petrosian-spassky-1966
      - karpov-korchnoi-1974
      - botvinnik-portisch-1968
  - exercises:
      - ex-carlsen-pelletier-2007
      - ex-zukertort-blackburne-1883
      - ex-lasker-steinitz-1896
      - ex-kamsky-shirov-1992
      - ex-barendse-carlsen-2004
      - ex-bird-mason-1876
