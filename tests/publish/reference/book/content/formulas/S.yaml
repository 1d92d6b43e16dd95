symbol: S
name: What to play
terms:
  M: {term: material, weight: 1}
  K: {term: check, weight: 1.25, constant: alpha}
  C: {term: centralisation, weight: 0.25, constant: beta}
within: Phi
shortlist: engine
min_men: 8
