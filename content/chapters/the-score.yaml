title: One sum for every move
kind: front
body:
  - text: |
      *Viveka* is a Sanskrit word for discernment, the knack of telling one thing from another. The Viveka
      score is a way of telling moves apart. You ask six short questions about a move, multiply each answer
      by a fixed weight, and add up. Do it for each move that you are considering, and play the one with the
      highest total.
  - equation: V
  - terms: V
  - text: |
      The unit is the point, and a pawn is worth {V.M} of them. That gives you a feel for the other weights.
      A safe check earns {V.K} points, bringing out a piece earns {V.D}, and each extra square that a piece
      attacks earns {V.A}. Walking the king about while the board is still full scores {V.W}.

      Six questions sound like a lot, but for most moves nearly all the answers are zero. A typical quiet
      move takes nothing, leaves nothing loose, gives no check and does not touch the king. All that remains
      is to ask whether it develops a piece and how many squares it gains.
  - diagram:
      after: 1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 5. e3 O-O 6. Nf3 Nbd7
      caption: A first sum
      candidates: Bd3, Qc2, cxd5
      scores: V
      text: |
        The bishop move `7. Bd3` develops and gains {V.A(Bd3)} squares: {sum V(Bd3)}. The queen move
        `7. Qc2` only gains squares, for a total of {V(Qc2)}. The exchange `7. cxd5` wins nothing, and earns
        {V(cxd5)} for being a capture. All three are standard moves, and {V picks Bd3}.
  - text: |
      Nobody chose these six questions for their elegance. The authors of the method began with a pool of
      things that a player can see without calculating variations, from open files to passed pawns. They let
      a computer try each in turn, kept the one that best predicted the engine's choice, then added the one
      that helped most alongside it, and so on until a further question no longer paid for its trouble. The
      weights were then rounded to numbers that a person can remember.

      The score compares moves and says nothing about who is winning. A total of twenty is no better news
      than a total of two; it only matters that one move's total is above another's in the same position.
      When two moves tie, the formula has no opinion, and you may play whichever you like better.

      We begin with the count that lies behind the first and largest term, and then take the six in turn.
