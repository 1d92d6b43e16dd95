title: Back by way of the centre
fen: r1bqk2r/pp1n1pp1/2pbpn1p/6N1/3P4/3B1N2/PPP1QPPP/R1B1K2R w KQkq - 0 9
game:
  white: Kamsky, Gata
  black: Karpov, Anatoly
  event: Dortmund
  year: 1993
played: Ne4
continued: |
  9...  Nxe4 10. Qxe4 Nf6 11. Qh4 Ke7 12. Ne5 Bxe5 13. dxe5 Qa5+ 14. c3 Qxe5+ 15. Be3 b6 16. O-O-O g5
  17. Qa4 c5 18. Rhe1 Bd7 19. Qa3 Rhd8 20. g3 Qc7 21. Bd4 Be8 22. Kb1 Rd5 23. f4 Rad8 24. Bc2 R5d6
  25. Bxf6+ Kxf6 26. fxg5+ hxg5 27. Rxd6 Rxd6 28. c4 Ke7 29. Qe3 f6 30. h4 gxh4 31. gxh4 Qd7 32. Qh6 e5
  33. h5 Qg4 34. Qh7+ Kd8 35. h6 Rd2 36. Qf5 Qxf5 37. Bxf5 Bd7 38. Bg6 Rh2 39. h7 Ke7 40. Bd3 Be6 41. Rg1
  f5 42. Rg7+ Kf6 43. Rxa7 e4 44. Be2 f4 45. b3 f3 46. Bd1 Bf5 47. Kc1 Bxh7 48. Rb7 Ke5 49. Rxb6 Rxa2 0-1
themes: activity, centralisation
text: |
  In this line of the Caro-Kann a knight sacrifice on e6 is always in the air, and Black has taken care
  to develop his bishop before asking the question. With f8 and e7 free for his king and queen,
  `9. Nxe6 fxe6` [does not give White enough]{Nxe6 leaves White worse} for the piece.

  So the knight retreats, and there is a right way to do it. On h3 it would take no part in the game,
  and `9. Nh3 O-O 10. O-O c5` [already favours Black]{Nh3 leaves White worse}. Kamsky's **`9. Ne4`**
  attacks the bishop on d6, and after **`9... Nxe4 10. Qxe4`** White has a centralised queen and more space.
  Know why a standard sacrifice works, and you will notice when one detail has changed.
notes:
  V: |
    Going back can gain ground: the knight picks up {V.A(Ne4)} squares on e4, and [would shed some on
    h3]{V.A(Nh3) < 0}. {V picks Ne4}, with the sacrifice held back by its material cost.
  V2: |
    Castling would earn its bonus and leave the knight to the h-pawn, so {the safety check rejects O-O}.
    Of the retreats, the central one also attacks d6, and {V2 picks Ne4}.
editions:
  v3:
    title: The question to the knight
    task: |
      Karpov's h-pawn attacks the knight on g5. Should it retreat, or give itself up on e6?
    candidates: Ne4, Nh3, Nxe6
    text: |
      The sacrifice is well known in the Caro-Kann, but Black has prepared for it. His bishop has left f8,
      which gives his king a square, and `9. Nxe6? fxe6` [does not give White enough]{Nxe6 leaves White
      worse}.

      Of the two retreats, `9. Nh3?` goes to the edge, where the knight has no prospects, and after `9... O-O
      10. O-O c5` [Black is already better]{Nh3 leaves White worse}. **`9. Ne4`** comes {S.C(Ne4)} rings in
      and attacks the bishop on d6. After **`9... Nxe4 10. Qxe4`** White had more space and a queen in the
      centre. We saw the same game four moves later, in {position kamsky-karpov-1993-move-13}.
