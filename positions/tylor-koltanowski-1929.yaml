title: Keep the king in the open
fen: r1bqr3/pppnb1pp/3pkn2/8/4P3/2N5/PPP1QPPP/R1B2RK1 w - - 0 11
game:
  white: Tylor, Theodore
  black: Koltanowski, George
  year: 1929
played: Qc4+
continued: |
  11...  d5 12. exd5+ Kf7 13. d6+ Nd5 14. dxe7 Rxe7 15. Nxd5 Ne5 16. Qf4+ Kg8 17. Nxe7+ Qxe7 18. Bd2 Ng6
  19. Qg3 Be6 20. Rfe1 Qf7 21. Bc3 Rf8 22. Re3 Bd5 23. Rae1 h5 24. h4 c5 25. f3 b5 26. b3 a5 27. Qg5 b4
  28. Ba1 Qf5 29. Re7 1-0
themes: check
text: |
  Two pieces have been invested in bringing the black king to e6, and he needs just two moves to get
  home. Normal development lets him make them: after `11. Be3 Kf7` and a further step to g8, [White
  could resign]{Be3 leaves White lost}.

  **`11. Qc4+`** seizes the diagonal on which both f7 and g8 lie. Going forward is fatal,
  `11... Ke5 12. f4#`, and so is blocking with the knight, which leaves **`11... d5`**. Then
  **`12. exd5+ Kf7 13. d6+`** opens the diagonal again with a discovered check, and after
  **`13... Nd5 14. dxe7 Rxe7 15. Nxd5`** White has both pieces back and [is
  winning]{Qc4+ leaves White winning}. Once you have sacrificed, every move must carry a threat. The rest of
  the army can come out afterwards.
notes:
  V: |
    This is why a safe check is priced above development, {V.K} points against {V.D}. The bishop moves
    gain more squares and still fall short, so {V picks Qc4+}.
  V2: |
    The check leaves [one safe reply]{V2.O(Qc4+) = 1}, by the count, and that is the king's step into
    mate; each block loses material on d5. No developing move can match such a squeeze, and
    {V2 picks Qc4+}.
editions:
  v3:
    title: A king on e6
    task: |
      White has given two pieces for a pawn to bring the black king to e6. How should he follow up?
    candidates: Qc4+, Be3, f4
    text: |
      The king needs two moves to get home, by way of f7 to g8. Sound development, `11. Be3?? Kf7`, lets him
      make them, and so does the attacking `11. f4?? Kf7`. White would then be [quite lost]{Be3 leaves White
      lost}. Leave out the check term and [the bishop move would come top]{S.K decides for Qc4+ over Be3}.

      **`11. Qc4+!`** takes the very diagonal on which f7 and g8 lie. It also shows why a check is so easy to
      calculate, for {Qc4+ leaves three legal replies}, and we can look at them all.

      - Going forward ends in `11... Ke5?? 12. f4#`.
      - Blocking with the knight ends in `11... Nd5?? 12. Qxd5+ Kf6 13. Qf5#`.
      - That leaves **`11... d5`**, which Koltanowski played.

      Now **`12. exd5+ Kf7 13. d6+!`** opened the diagonal again with a discovered check, and the pawn
      attacked the bishop on e7 as it went. After **`13... Nd5 14. dxe7 Rxe7 15. Nxd5`** White had both his
      pieces back, [an extra pawn]{then White is a pawn up} and [a winning position]{Qc4+ leaves White
      winning}. He gave three checks in a row, and then made two captures. At no point did Black have a free
      move.
