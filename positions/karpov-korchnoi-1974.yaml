title: In the middle of an attack
fen: 4r1k1/pp2pp1p/3p1npQ/q2bP3/5N2/5P2/PPP5/2K4R w - - 0 25
game:
  white: Karpov, Anatoly
  black: Korchnoi, Viktor
  event: Moscow
  year: 1974
played: exf6
continued: |
  25... exf6 26. Qxh7+ Kf8 27. Qh8+ 1-0
themes: capture, in-between move
task: |
  Korchnoi has just taken a knight on d5. Before you take back, look at White's other captures.
candidates: exf6, Nxd5, exd6
text: |
  After a capture, most players have a list of one move. Here the recapture `25. Nxd5??` gives Black
  a free move, and he uses it to take the dangerous pawn. After `25... dxe5! 26. Nxf6+ exf6` his king can run
  through f8 and e7, and [White is lost]{Nxd5 leaves White lost}. `25. exd6??` takes only a pawn.

  Karpov played **`25. exf6!`**. It removes the defender of h7 and threatens mate on g7, so Black has no time
  to save anything. The game ended **`25... exf6 26. Qxh7+ Kf8 27. Qh8+`**. Korchnoi did not wait for
  `27... Ke7 28. Nxd5+ Qxd5 29. Re1+`, in which the recapture comes at last, with check, and draws the queen
  away from e1. Black must then give up his rook or his queen.
