title: A Berlin bishop best left alone
fen: r1bqkb1r/pppp1ppp/2nn4/1B2N3/8/8/PPPP1PPP/RNBQR1K1 b kq - 0 6
game:
  white: McShane, Luke
  black: Carlsen, Magnus
  event: London
  year: 2012
played: Be7
themes: poisoned capture, discovered attack
text: |
  Taking the bishop with `Nxb5` ignores the rook that faces the black king.
