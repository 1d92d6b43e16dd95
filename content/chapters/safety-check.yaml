title: The safety check
subtitle: One last look before you move
body:
  - text: |
      You have scanned, you have scored, and one move stands at the top. Do not play it yet. Everything so far
      has assumed that your opponent will answer with a capture or not at all, and he is under no such
      obligation. The third step asks a single question: can he refute this move by force?

      ## The procedure

      Picture the board after your move, and sit on his side of it. List his forcing replies: every check,
      every capture and every threat to a piece. Take them one at a time, and for each, look for an answer
      that holds. One is enough. If you find it, go on to his next try.

      The move *fails* if he has a forcing reply against which every answer leaves you mated, or at least two
      pawns worse off than you were before you moved, once the captures have been resolved. Strike it out, and
      put the next move in the table through the same test. The first to pass is the one you play. If all of
      them fail, the damage was done earlier, and you go back to the highest score.
  - diagram:
      after: 1. e4 c5 2. Nf3 d6 3. c3 Nf6 4. Be2
      arrows: red f6e4, d1a4
      caption: Top of the table, and struck out
      text: |
        The pawn on e4 has no defender, and `4... Nxe4?` [wins it by both counts]{V2.R(Nxe4) = 1}. Now change
        seats. White has a check, `5. Qa4+`, and from a4 the queen also looks along the fourth rank. Black can
        block in several ways, but none of them saves the knight.

        A piece for a pawn is two pawns down, so {the safety check rejects 4... Nxe4}.
  - text: |
      ## Why it is affordable

      Calculation is slow because the branches multiply. The check keeps them few in three ways. It is applied
      to one move, or perhaps two or three, and rarely to the whole list. It considers only forcing replies,
      which are only a few of his moves. And it stops as soon as you find one adequate answer,
      without asking which is best. Most of his tries will be dismissed in a second, because the checking piece
      can be taken or the threatened piece can step aside.

      The margin of two pawns is deliberate as well. A test that rejected every move which might lose a pawn
      would reject many good moves, and you would end up playing timidly for fear of phantoms.
      Small losses are the score's business. The check is there for accidents.

      ## Where the accidents are

      Nearly every refutation is a double attack of some kind, and a double attack needs two targets. So before
      you list his moves, list your own weak spots: the king, if he can be checked; any piece without a defender;
      any two valuable pieces on one line, or a knight's move from the same square. With fewer than two of these
      you can be brief. With two or more, find the squares from which one enemy piece would hit both.

      Be most suspicious after a capture. Taking something pulls your piece to a square that your opponent
      chose, often far from its friends, and the pleasure of winning material is just the feeling that stops
      people looking.
  - diagram:
      after: 1. d4 Nf6 2. Bg5 c6
      marks: g5, red a5
      caption: A quiet move can fail too
      text: |
        Nothing could look more solid than `3. e3??`. But the pawn cuts the bishop off from home, and
        `3... Qa5+` hits king and bishop together: {the safety check rejects 3. e3}.

        After `3. Nf3` the same check is possible and the bishop is protected, so there is only one target, and
        {the safety check passes 3. Nf3}.
  - text: |
      ## What it cannot do

      The check looks one forcing move deep. A combination that needs two, or that begins with a quiet move,
      will get past it. Passing therefore means that there is no simple refutation, and no more than that.
      It can also reject a sound sacrifice.

      Above all, it can only say no. It will never suggest a sacrifice of your own, because a move that gives
      up material has sunk to the bottom of the table long before the check is reached. When the position is
      sharp, it is worth running the procedure once in your own favour: your checks, your captures and your
      threats, looking for one to which *he* has no answer.
  - positions:
      - colle-bogoljubov-1928
      - reti-kramer-1928
      - kramnik-mamedyarov-2010-move-17
      - carlsen-nakamura-2016-move-23
      - kamsky-karpov-1993-move-13
      - naiditsch-mamedyarov-2010
      - lasker-albin-1893
      - carlsen-kramnik-2016
      - mcshane-carlsen-2012
      - kamsky-karpov-1993-move-9
      - arkell-carlsen-2002
  - exercises:
      - ex-canal-alekhine-1923
      - ex-steinitz-blackburne-1876
      - ex-sutovsky-kramnik-2005
      - ex-fine-grunfeld-1936
      - ex-bird-mason-1876
      - ex-pillsbury-lasker-1896
