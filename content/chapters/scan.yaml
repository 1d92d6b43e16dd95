title: The scan
subtitle: Eight kinds of move worth a look
body:
  - text: |
      An ordinary position offers thirty or forty legal moves, and most of them are pointless. A strong
      player does not so much reject these as fail to see them. His eye is caught by a few kinds of move that
      experience has taught him to respect, and the scan is an attempt to write that experience down as a
      list. A move is a candidate if it fits at least one of eight patterns.

      ## Four forcing patterns

      **A capture.** Any capture at all, however foolish it looks. The score will deal with the foolish ones
      in a moment, and now and then one of them turns out not to be.

      **A check.** Again, any check. There are rarely more than two or three.

      **A threat.** The piece that moves attacks something that is undefended, or worth more than itself,
      and does it from a square where it cannot be won. A pawn that attacks a knight is a threat, and so
      is a queen that attacks an unprotected pawn. A queen that attacks a protected rook is not.

      **A rescue.** Something of yours is loose, and after the move less can be won. It does not matter how:
      the piece may step away, or gain a defender, or the attacker may be blocked or taken. This is the pattern
      that makes you look at your opponent's last move, so begin with it.

      ## Four quiet patterns

      **Development.** A knight or bishop leaves its starting square, or you castle.

      **A centre pawn.** A pawn advances on the c-, d- or e-file.

      **A passed pawn.** Any move by a pawn that no enemy pawn can stop or capture on its way.

      **An active king.** In the endgame, the king steps nearer to the centre.

      The quiet patterns follow the course of a game. The first two do their work in the opening and the last
      two in the ending, so at any moment you have only two of them to think about.
  - diagram:
      after: 1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 5. e3 O-O 6. Nf3 Nbd7
      arrows: g5f6, c4d5, f1d3, e3e4
      caption: Four of the scan's candidates
      text: |
        White has {count moves} legal moves. There is no check and nothing to rescue. The captures are
        `7. Bxf6`, `7. cxd5` and `7. Nxd5?`; the developing moves are `7. Bd3` and `7. Be2`; and the centre
        pawns offer `7. c5` and `7. e4`.

        That is the whole list, and it took a few seconds. Note that {the scan misses 7. Rc1}, which is the
        main line.
  - text: |
      ## What it misses

      That last remark deserves attention. A scan is a bargain: you look at fewer moves, and accept that the
      best will sometimes not be among them. In our tests it kept {data heldout.V2.kept_share} of the legal
      moves, and the engine's choice was among them in {data heldout.V2.keeps_best} of positions.

      The moves that slip through are the quiet improvements of the middlegame. A rook goes to a file that
      will open later. A knight starts on a three-move journey. The king makes himself a bolt-hole, or a
      wing pawn takes away a square. Such moves are seldom urgent, which is why missing one seldom costs
      much. But if the list comes up with nothing that you would be pleased to play, take the hint, and add
      the best move of your worst piece. If no move fits any pattern at all, every legal move is a
      candidate. Treat a check against your own king in the same way: no pattern covers blocking one, so
      look at every answer.

      ## Scanning without missing anything

      Go pattern by pattern, and always in the same order. It feels more natural to go piece by piece, but the
      eye then lingers on the pieces that it likes and skips the bishop in the corner. For captures, look at
      each *enemy* piece in turn and ask whether you attack it. For checks, start from the enemy king and look
      outwards along his lines and at the knight's squares around him. For threats, pick out his undefended
      pieces first, and then ask how each could be attacked.

      At first, write the list down when you analyse, and compare it with the patterns named in the tables.
      You may find that you overlook the same kind every time: the threat by a pawn, perhaps, or the capture
      that looks too silly to mention. Do not judge while you scan. The moment you start calculating one
      exciting move, the search for the others stops, and it is seldom resumed. And take note when one move
      turns up under two headings. A rescue that develops, or a capture that gives check, is doing two jobs
      in one turn, and the score will usually agree that it is the move to beat.
  - positions:
      - vidmar-alekhine-1930
      - mikenas-bogoljubov-1930
      - samisch-johner-1928-move-9
      - carlsen-caruana-2014
      - spielmann-colle-1928
      - pillsbury-gunsberg-1895
      - steinitz-zukertort-1872
      - carlsen-aronian-2011
      - schlechter-janowski-1905
      - steinitz-blackburne-1876
      - anderssen-dufresne-1852-move-21
  - exercises:
      - ex-kramnik-naiditsch-2009
      - ex-zukertort-blackburne-1883
      - ex-naiditsch-kramnik-2008
      - ex-kulaots-carlsen-2005
