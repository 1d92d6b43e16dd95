title: Scoring the initiative
subtitle: Replies, threats and checks allowed
body:
  - text: |
      Annotators like to say that a player *has the initiative*, and club players like to wonder what exactly
      he has. Here is one answer: he has an opponent with few good moves. The second family of terms measures
      how much your move restricts the other side, and how much licence it gives him.

      ## Safe replies: *O*

      Imagine your move made, and count the replies that do not simply lose the piece that moves, by an
      exchange on the square where it lands. That number is *O*, your opponent's options. It counts against
      you, and it does so through a logarithm, which only means that proportions matter and differences do
      not. Cutting his replies from fifteen to seven is worth as much as cutting them from three to one.
      There is no need to work it out, for a short table will do.
  - table:
      caption: What your opponent's safe replies cost you
      text: |
        | Safe replies | 0 | 1 | 3 | 7 | 15 | 31 |
        |---|--:|--:|--:|--:|--:|--:|
        | Points | {V2.O at 0} | {V2.O at 1} | {V2.O at 3} | {V2.O at 7} | {V2.O at 15} | {V2.O at 31} |
  - text: |
      Each step of the table, roughly a halving, is worth the same. Between two quiet moves the count
      seldom differs by more than a few replies in twenty-five, which comes to a point or so, and you may
      safely leave it out. It matters when the number collapses, and that happens in three ways: you give
      check, you take his most mobile piece, or you pin or shut in something that had many moves.

      This is why the score has no term for checks. It does not need one, and this way is fairer, since a
      check that leaves one reply is paid more than a check that leaves six.
  - diagram:
      after: 1. e4 c5 2. Nf3 d6
      arrows: f1b5, f1c4
      caption: One square further
      text: |
        On c4 or on b5 the bishop is about equally active. But `3. Bc4` leaves Black {V2.O(Bc4)} safe replies
        and `3. Bb5+` leaves him {V2.O(Bb5+)}, so {V2 prefers Bb5+ to Bc4}.

        Blocking with the queen is legal and is not counted, since she would be lost. Only replies that he
        could really play are options.
  - text: |
      ## Threats: *T*

      A threat restricts your opponent too, though the count of replies cannot see it: all his moves are still
      there, and most have merely become bad. So threats have a term of their own. *T* is one when the piece that
      moves attacks something undefended or more valuable than itself, from a square where it cannot be won.
      It is worth {V2.T} points.

      The condition about the square is important. An attack by a piece that can simply be taken is no
      threat at all. Notice too what the term leaves out. It pays the same for attacking a pawn as a
      queen, the same for two threats as for one, and nothing for a threat uncovered by another piece.
      When your move does more than the term gives it credit for, let that break a close decision.
  - diagram:
      after: 1. e4 d5 2. exd5 Qxd5
      arrows: b1c3, g1f3
      caption: Development with tempo
      text: |
        Either knight can come out, and each moves the same distance towards the centre. Only `3. Nc3` attacks
        the queen, so [it earns the bonus]{V2.T(Nc3) = 1} and {V2 prefers Nc3 to Nf3}. Black must move the
        queen again, and White will then play the other knight move anyway, having got this one for nothing.
  - text: |
      That is the test of a good threat. Would you be content with your move if he finds the obvious answer? If
      the answer improves his position and leaves your piece out on a limb, you have gained a tempo only to
      lose two.

      ## Checks allowed: *X*

      The third term looks at the matter from the other side. *X* is one if, after your move, your opponent has
      a check that does not lose the checking piece, and it scores {V2.X} points. Most such checks are harmless.
      But a check is how nearly every fork and every in-between move begins, and a position in which he has none
      is a position in which very little can happen to you suddenly.

      Often every candidate allows the same check, and the term cancels out. Watch for the move that changes
      things.
  - diagram:
      after: 1. e4 e5 2. Nf3 Nc6
      arrows: d2d4, red f8b4
      caption: A door left open
      text: |
        As things stand Black has no check, and after `3. Bc4` or `3. Nc3` [he still has none]{V2.X(Bc4) = 0}.
        The pawn move `3. d4` opens the diagonal to White's king, so that `3... Bb4+` becomes possible, and
        [the term takes its toll]{V2.X(d4) = 1}.

        That check is harmless, and the move has merits enough to pay the fine. But it is the same diagonal on
        which countless undefended pieces have been picked off by a queen.
  - text: |
      ## When the three agree

      Each of these terms is a rough guide taken alone. They are most to be trusted when they point the same
      way: a move that leaves him few replies, attacks something, and allows no check in return is what players
      mean by a strong move, whether or not you can see where it leads. Such moves keep the game on your terms.
      As long as your opponent is answering you he is not carrying out his own ideas, and sooner or later a
      player who must find the only move every time will fail to find one.
  - tip:
      title: Practice
      text: |
        For each position that follows, guess your opponent's number of safe replies after the best move before
        you look at the column headed *O*. You need only the right step of the table: one, a few, or dozens.
  - positions:
      - carlsen-nakamura-2016-move-42
      - adams-gelfand-2006
      - lasker-steinitz-1894
      - steinitz-paulsen-1870
      - kmoch-nimzowitsch-1930
      - seitz-spielmann-1928
      - lobron-lautier-1995
      - aronian-carlsen-2008
      - flohr-botvinnik-1933
      - tarrasch-lasker-1908
      - lautier-beliavsky-1995
      - tylor-koltanowski-1929
  - exercises:
      - ex-adams-van-wely-2005
      - ex-paulsen-morphy-1857
      - ex-carlsen-pelletier-2007
      - ex-kamsky-shirov-1992
      - ex-barendse-carlsen-2004
      - ex-kramnik-shirov-1996
