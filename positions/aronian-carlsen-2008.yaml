title: A pawn answers the check
fen: 3r4/p4p1k/4pp1p/q7/6R1/6P1/2Q1PP1P/6K1 b - - 2 29
game:
  white: Aronian, Levon
  black: Carlsen, Magnus
  event: Bilbao
  year: 2008
played: f5
continued: |
  30. Ra4 Qe1+ 31. Kg2 Rd1 32. Qc7 Kg6 33. Kf3 Qh1+ 34. Ke3 Ra1 35. Qc2 Rxa4 36. Qxa4 Qc1+ 37. Kf3 Qc3+
  38. Kg2 a5 39. g4 Qe5 40. gxf5+ Kxf5 41. Qe8 Kg6 42. Qf8 a4 43. e3 Qe4+ 44. Kg3 Qd3 45. h4 a3 46. Kh2
  Qf5 47. Qxa3 Qxf2+ 48. Kh3 Qf3+ 49. Kh2 Kh5 50. Qf8 Qf2+ 51. Kh1 Kg4 0-1
themes: king walk, defence
text: |
  Black is a pawn up and in check. He can offer the exchange of queens, which the side with more
  material is usually told to do, but `29... Qf5?! 30. Qxf5+ exf5` triples his pawns and [throws away the
  advantage]{Qf5 keeps the game level}. The retreat `29... Kh8?!` hands White a free move, and `30. Ra4`
  attacks the queen and the a-pawn behind her.

  Carlsen used the least valuable piece available. **`29... f5`** closes the diagonal, makes use of a
  doubled pawn and attacks the rook. The black queen stays free to check on e1, the rook has the open
  d-file, and [Black keeps the upper hand]{f5 leaves Black better}. A block that attacks something is
  often worth two moves.
notes:
  V: |
    The pawn move scores exactly {V(f5)}, and that is enough. The queen would lose squares by blocking
    and the king starts from {V.W} just for moving, so {V picks f5}.
  V2: |
    Each block makes a threat, but the queen's [allows a safe check]{V2.X(Qf5) = 1}, the exchange on f5,
    and costs more mobility. {V2 picks f5} with no thought of tripled pawns.
