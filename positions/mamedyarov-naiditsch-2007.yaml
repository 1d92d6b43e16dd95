title: Two attackers on f7
fen: r1bqkb1r/pppp1ppp/2n2n2/4p1N1/2B1P3/8/PPPP1PPP/RNBQK2R b KQkq - 5 4
game:
  white: Mamedyarov, Shakhriyar
  black: Naiditsch, Arkadij
  event: Dortmund
  year: 2007
played: d5
continued: |
  5. exd5 Na5 6. Bb5+ Bd7 7. Be2 Nxd5 8. d4 Be7 9. Nf3 exd4 10. Qxd4 Nf6 11. O-O Nc6 12. Qc4 O-O 13. Rd1
  Qe8 14. Nc3 Be6 15. Qf4 Rc8 16. a3 a6 17. h3 Bd6 18. Qh4 Ne7 19. Bd3 Bf5 20. Bg5 Bxd3 21. Rxd3 Ng6
  22. Qd4 Nd7 23. Re1 Nde5 24. Nxe5 Bxe5 25. Qd5 Qc6 26. Qxc6 bxc6 27. Na4 f6 28. Be3 Rfd8 29. Red1 Rd6
  30. b3 Rcd8 31. Nc5 Rxd3 32. Nxd3 Bc3 33. Kf1 Kf8 34. Ke2 Ke8 35. Nc5 Rxd1 36. Kxd1 a5 37. Ne6 Ne7
  38. Nxg7+ Kf7 39. Nh5 Nd5 40. Nf4 Bb2 41. Nxd5 cxd5 42. a4 c6 43. Ke2 Be5 44. Bb6 1-0
themes: material, defence
text: |
  Every beginner meets this position, and grandmasters still play it. Knight and bishop attack f7, and
  only the king defends it. Adding a guard seems logical, but `4... Qe7? 5. Bxf7+` [loses the pawn
  regardless]{Qe7 loses a pawn}, because a queen cannot afford to recapture where a knight will take
  her. The counterattack `4... Bc5?! 5. Nxf7 Bxf2+` is great fun and [objectively
  dubious]{Bc5 leaves Black worse}.

  The sound defence is to cut off one of the attackers with **`4... d5`**. After **`5. exd5 Na5 6. Bb5+`**
  Naiditsch blocked with the bishop. In the main line, `6... c6 7. dxc6 bxc6`, Black gives up a pawn on
  his own terms, and the time he gains against White's two advanced pieces is [full value for it]{d5 keeps
  the game level}. In counting defenders, their price matters as much as their number.
notes:
  V: |
    Developing a bishop earns {V.D} points and some squares, and very nearly pays for f7. The fork that
    would follow is not counted at all, so it is by a whisker that {V picks d5}.
  V2: |
    One move shows three patterns: it attacks the bishop, rescues f7 and advances a centre pawn. Chasing
    the knight instead is no defence, and {the safety check rejects h6} because of `5. Nxf7`.
