title: The queen steps behind the rook
fen: r2q1rk1/1b3ppp/3bp3/1PpP4/pnB5/1QN2NP1/1P1R1P1P/5RK1 w - - 0 21
game:
  white: Nielsen, Peter Heine
  black: Bacrot, Étienne
  event: Dortmund
  year: 2005
played: Qd1
continued: |
  21...  e5 22. Re1 a3 23. bxa3 Rxa3 24. Qc1 Qa8 25. Ng5 Rd8 26. Nce4 Ra5 27. Qb1 h6 28. Nxd6 hxg5
  29. Nxf7 Kxf7 30. Qf5+ Kg8 31. d6+ Bd5 32. Bxd5+ Nxd5 33. Qe6+ Kh7 34. Rxd5 Rxb5 35. Rdxe5 Rf8 36. Rxg5
  1-0
themes: activity, defence
text: |
  A pawn attacks the queen, and White can remove it with his knight. Yet that knight is one of the
  guards of d5, where the real fight is taking place. After `21. Nxa4? exd5 22. Be2 d4` White has swapped
  a centre pawn for a rook's pawn, Black's bishop on b7 has come to life, and [the advantage has changed
  hands]{Nxa4 leaves White worse}.

  Nielsen went backwards with **`21. Qd1!`**. Behind the rook the queen supports d5, and she still looks
  at a4 along the diagonal. After **`21... e5 22. Re1`** Bacrot pushed the pawn on to a3. In the engine's
  line, `22... f6 23. Nxa4`, [White wins it after all]{Qd1 wins a pawn}, at a moment of his own choosing.
  A weak pawn will usually wait while you secure the centre.
notes:
  V: |
    The capture wins a pawn and loses one, and [halves the knight's squares]{V.A(Nxa4) = -4}. The queen
    sees more from d1 than from a3, so {V picks Qd1}.
  V2: |
    Three rescues finish close together. {V2 picks Qa3}, mainly because the queen gives up less mobility
    there than on d1. Extra support for a pawn that is not yet hanging earns nothing.
