symbol: V2
name: The full score
note: V2 is our reconstruction, not the published weights.
terms:
  R: {term: resolved_material, weight: 10}
  O: {term: safe_replies, weight: -6, transform: log}
  M: {term: material, weight: 5}
  B: {term: mobility, weight: 1}
  T: {term: threat, weight: 8}
  G: {term: castling, weight: 20}
  X: {term: allows_check, weight: -6}
  C: {term: centralisation, weight: 2}
  E: {term: trade, weight: 8}
  W: {term: king_walk, weight: -8}
  P: {term: centre_pawn, weight: 4}
scan: [capture, check, threat, rescue, development, centre_pawn, passed_push, active_king]
safety: refuted
