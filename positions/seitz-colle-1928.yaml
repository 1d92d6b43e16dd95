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
  The bishop is attacked, but `dxc6` removes the attacker and keeps an extra pawn.
