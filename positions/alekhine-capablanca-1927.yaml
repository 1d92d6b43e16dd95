title: A check with a second threat
fen: r1b2rk1/pp1n1ppp/2p1p3/3n4/1qBPN3/4PN2/PP3PPP/2RQK2R w K - 2 12
game:
  white: Alekhine, Alexander
  black: Capablanca, José Raúl
  event: World Championship
  year: 1927
played: Qd2
continued: |
  12...  Qxd2+ 13. Kxd2 Rd8 14. Rhd1 N5f6 15. Nxf6+ Nxf6 16. Bb3 Kf8 17. Ke2 Ke7 18. Ne5 Bd7 19. f3 Be8
  20. e4 Nd7 21. Nc4 Nb6 22. Ne3 Rd7 23. a4 Rad8 24. a5 Na8 25. d5 cxd5 26. exd5 Rc7 27. dxe6 Rxd1
  28. Nf5+ Kf6 29. Rxd1 fxe6 30. Nd6 Bg6 31. Rd4 Rc5 32. Rb4 b6 33. axb6 Nxb6 34. Kd2 Ke7 35. Ne4 Bxe4
  36. Rxe4 Nd5 37. Bxd5 Rxd5+ 38. Kc3 a5 39. Rc4 h5 40. h4 1/2-1/2
themes: king walk, defence
text: |
  Capablanca's queen gives check and attacks b2, so a good reply must deal with both. The knight blocks fail
  that test: {12. Ned2 loses a pawn} to `12... Qxb2`, and `12. Nc3?` [is
  worse]{the engine prefers Ned2 to Nc3}, cutting off the rook's protection of the bishop on c4. `12. Ke2?!`
  gives up castling and [drops the pawn]{Ke2 loses a pawn} with check.

  That leaves **`12. Qd2`**, which guards b2 along the rank. The game went **`12... Qxd2+ 13. Kxd2`**, when
  White has more space and Black's bishop is still shut in on c8. The engine's `12... Qe7 13. O-O` also
  [leaves White a pull]{Qd2 leaves White better}. A check often carries a second threat, and it is the
  second one that does the damage.
notes:
  V: |
    Only one reply holds the b-pawn, and {V picks Qd2}. The king move gains the most squares, but with
    the pawn and the penalty for walking it falls to {V(Ke2)}.
  V2: |
    Nothing needs scoring here, for `12. Qd2` is the one answer to the check that shows a pattern. It
    counts as a rescue, of the pawn on b2, and {the scan misses Ned2}.
editions:
  v3:
    title: Capablanca gives check
    task: |
      Capablanca has just given check. What else does his queen attack, and in which quadrant should
      Alekhine look for his reply?
    candidates: Qd2, Ned2, Ke2
    text: |
      The queen attacks the bishop on c4, which the rook defends, and the pawn on b2, which nothing defends.
      The loose pawn is in Q1, and so are all {Φ.N(Q1)} ways of blocking the check. Look there for a block
      that also saves the pawn.

      `12. Ned2?!` keeps the queens on but allows `12... Qxb2`, and `12. Ke2?!`, in Q2, [loses the
      pawn]{12. Ke2 loses a pawn} with check. Alekhine's **`12. Qd2!`** does both jobs, since
      {then the queen on d2 defends b2}. After **`12... Qxd2+ 13. Kxd2`** his king was well placed for the
      ending, which Capablanca held to a draw.
