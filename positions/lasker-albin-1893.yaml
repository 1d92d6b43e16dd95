title: A check from the side
fen: r2qkbnr/ppp2ppp/8/4n3/2Pp1P2/P6P/1P2PP2/RNBQKB1R b KQkq - 0 8
game:
  white: Lasker, Emanuel
  black: Albin, Adolf
  event: New York
  year: 1893
played: Nc6
themes: poisoned capture, fork
text: |
  Since the knight has to move, why not take a pawn on the way? Because on c4 it has no protection, and
  the diagonal from a4 to the black king is wide open. `8... Nxc4 9. Qa4+` [costs Black
  material]{Nxc4 loses material}, for after `9... Qd7 10. Qxc4` the knight has gone. Nor does `9... b5`
  help, as `10. Qxb5+` renews the fork.

  Either sensible retreat will do. {The engine prefers 8... Ng6}, looking at f4, while Albin's
  `8... Nc6` supports the d-pawn and closes the dangerous diagonal. The count sees nothing attacking c4
  and is satisfied. Until you have castled, test every raid on the fourth rank against a queen check
  from the side.
notes:
  V: |
    Saving the knight and winning a pawn in one move is irresistible, and {V picks Nxc4} with {V(Nxc4)}.
    The formula rewards its own checks but never looks for the opponent's.
  V2: |
    This is what the last step is for. The capture has the best total, but
    {the safety check rejects Nxc4}, having tried the queen check on a4. Albin's retreat inherits the
    pick.
  Phi: |
    A knight at stake outweighs a pawn, so {Φ points to Q2 and Q1} and the bait in Q3 is passed over.
  S: |
    {S picks Nc6}, the retreat that stays nearest the centre, and concedes just {loss(Nc6)} of a pawn.
