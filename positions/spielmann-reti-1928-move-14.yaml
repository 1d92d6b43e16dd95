title: A queen on loan
fen: r1b2rk1/ppp2ppp/2q5/4p3/1P1n1P2/P1NPB3/2PQ2PP/R4RK1 b - - 2 14
game:
  white: Spielmann, Rudolf
  black: Réti, Richard
  event: Dortmund
  year: 1928
played: Qxc3
continued: 0-1
themes: fork, sacrifice
text: |
  Nothing seems to be happening. The knight on c3 is protected by the queen, and a check on e2 would be
  met by capturing the intruder. Now notice that e2 is a knight's move from both g1 and c3, and that its
  only guards are that same knight and queen.

  Réti ended the game with **`14... Qxc3!`**, which [wins a piece]{Qxc3 wins a piece} by disposing of
  both. One is captured, the other is lured away, and `15. Qxc3 Ne2+ 16. Kf2 Nxc3` would fetch the queen back.
  White does no better by declining. The count follows the captures on c3, finds a queen given for a
  knight, and stops one move before the fork. With an advanced knight near the enemy king, find the fork
  first, then look for a way to put a victim on the right square.
notes:
  V: |
    The only danger the formula sees is to the pawn on e5, and {V picks Re8} to guard it. Réti's
    combination is written off at {V(Qxc3)}.
  V2: |
    Resolved material stops at the same point, because the fork on e2 is not a capture.
    {The safety check rejects Qxc3}, and the pick is [a modest defence]{V2 picks f6} of the pawn on e5.
editions:
  v3:
    title: A loose centre pawn
    task: |
      Réti's pawn on e5 is loose. Before you defend it, look at what Black's queen and knight
      are doing.
    candidates: Qxc3, f6, Ne2+
    text: |
      Here the list fails along with everything else, for few players would even name the winning move.
      The method attends to the loose pawn, and `14... f6?` [leaves Black slightly worse]{eval(f6) > 0}.

      The clue is a check that does not work. After `14... Ne2+?? 15. Nxe2` Black has lost a knight, but
      notice that e2 is a knight's move from both g1 and c3. Its only guards are the knight on c3 and the
      queen. Réti disposed of both with **`14... Qxc3!`**, and the game ended there. One guard is captured
      and the other is drawn away: `15. Qxc3 Ne2+ 16. Kf2 Nxc3` leaves Black a knight up.

      The count follows the exchange on c3, finds [a queen given for a knight]{S.M(Qxc3) = -6}, and stops
      one move before the fork.
