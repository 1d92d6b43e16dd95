title: The Evergreen finish
fen: 1r2k1r1/pbppnp1p/1b3P2/8/Q7/B1PB1q2/P4PPP/3R2K1 w - - 0 21
game:
  white: Anderssen, Adolf
  black: Dufresne, Jean
  event: Berlin
  year: 1852
played: Qxd7+
continued: 21...  Kxd7 22. Bf5+ Ke8 23. Bd7+ Kf8 24. Bxe7# 1-0
themes: mate, sacrifice, discovered attack
text: |
  Dufresne's queen seems to be hanging, but the pawn on g2 is pinned, and {Black threatens mate} on that
  very square. There is no time for `21. Bxe7 Qxg2#`. Every white move from here on must be a check.

  Anderssen had them ready: {21. Qxd7+ mates in 4}. The sacrifice pulls the king on to the file of the
  rook, and after `21... Kxd7 22. Bf5+` he is in double check, so that nothing can be captured or
  interposed. If `22... Kc6`, then `23. Bd7#`; otherwise `22... Ke8 23. Bd7+ Kf8 24. Bxe7#`. By the
  count White has merely thrown away a queen for a pawn. With a rook hidden behind a bishop, ask how the
  enemy king might be brought in front of them.
notes:
  V: |
    A knight is on offer and {V picks Bxe7}, with {V(Bxe7)} points. It expects the reply to cost one
    pawn, and so it does: the pawn on g2, with mate.
  V2: |
    {V2 picks Qxd7+} without seeing the combination. Resolved material finds the mate on g2 after either
    capture on e7, and losing a queen is cheaper. Every candidate fails the safety check, so the top
    score stands.
  Phi: |
    Blind to the pin, the count thinks the black queen is loose, and {Φ points to Q2} first.
  S: |
    {S picks Be4} as the cheapest of the defences in view, but [it only delays the
    end]{Be4 allows mate}.
