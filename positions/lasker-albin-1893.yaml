title: A check from the side
fen: r2qkbnr/ppp2ppp/8/4n3/2Pp1P2/P6P/1P2PP2/RNBQKB1R b KQkq - 0 8
game:
  white: Lasker, Emanuel
  black: Albin, Adolf
  event: New York
  year: 1893
played: Nc6
continued: |
  9. Bg2 Qd7 10. b4 a6 11. Bb2 Rd8 12. Nd2 Nge7 13. Nb3 Nf5 14. Qd3 Be7 15. Be4 Nd6 16. Nc5 Qc8 17. Bf3
  O-O 18. Rg1 Ne8 19. Nb3 Qd7 20. O-O-O Qd6 21. Kb1 Qxf4 22. Rg4 Qh6 23. Bxc6 bxc6 24. Rxd4 Rd6 25. c5 Re6
  26. Qxa6 Qxh3 27. R4d3 Qg2 28. Nd4 Rf6 29. Re3 Bd8 30. Nc2 Rxf2 31. Rxd8 1-0
themes: poisoned capture, fork
text: |
  Since the knight has to move, why not take a pawn on the way? Because on c4 it has no protection, and
  the diagonal from a4 to the black king is wide open. `8... Nxc4? 9. Qa4+` [costs Black
  material]{Nxc4 loses material}, for after `9... Qd7 10. Qxc4` the knight has gone. Nor does `9... b5`
  help, as `10. Qxb5+` renews the fork.

  Two retreats will do. {The engine prefers 8... Ng6}, looking at f4, while Albin's
  **`8... Nc6`** supports the d-pawn and closes the dangerous diagonal. The count sees nothing attacking c4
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
