title: Take before you run
fen: rnbqkb1r/pp2pppp/2p2n2/1B1P4/8/8/PPPP1PPP/RNBQK1NR w KQkq - 0 4
game:
  white: Seitz, Jakob
  black: Colle, Edgar
  event: Dortmund
  year: 1928
played: dxc6
themes: material, capture
text: |
  Black has blocked a check with a pawn that attacks the bishop, and he is attacking d5 as well. If the
  bishop retreats, the extra pawn goes: `4. Be2 cxd5` gives Black [an easy
  game]{Be2 keeps the game level} and more pawns in the centre, and `4. Ba4 Qxd5` is no improvement.

  There is no need to retreat, because the attacker can be taken. **`4. dxc6`** trades off a pawn that
  was doomed anyway, and it leaves Black no time for anything but a recapture. After `4... Nxc6 5. Nf3`
  he has open lines and quick development, but [not quite enough for the
  pawn]{dxc6 leaves White better}. Of the ways to meet a threat, capturing the piece that makes it is
  the first to examine.
notes:
  V: |
    The capture wins nothing, since Black takes back: *M* = {V.M(dxc6)}. It comes first because every
    retreat [leaves a pawn behind]{V.M(Be2) = -1}, and so {V picks dxc6}.
  V2: |
    Both retreats in the table [give back the pawn]{V2.R(Bd3) = -1}. The capture loses nothing and is
    paid {V2.E} as an even trade, so {V2 picks dxc6} by a distance.
  Phi: |
    White has only {Φ.N(Q3)} moves into Black's queenside, but two men hang there and {Φ points to Q3}.
  S: |
    A total below zero can still be the best on offer. {S picks dxc6} with {S(dxc6)}, ahead of the
    retreats.
