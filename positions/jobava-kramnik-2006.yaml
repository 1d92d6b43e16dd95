title: Safety first, questions later
fen: r2qk2r/pb2bppp/1pn1pn2/8/1P2PB2/P1N2N2/2Q2PPP/R3KB1R b KQkq - 2 12
game:
  white: Jobava, Baadur
  black: Kramnik, Vladimir
  event: Dortmund
  year: 2006
played: O-O
themes: development, castling
text: |
  Kramnik's `O-O` finishes his development while the white king still waits in the middle.
