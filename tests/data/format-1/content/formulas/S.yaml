# Change a weight, then run 'viveka check' to see which sentences have become false.
symbol: S
name: What to play
terms:
  M: {term: material, weight: 1}
  K: {term: check, weight: 1.25, constant: alpha}
  C: {term: centralisation, weight: 0.25, constant: beta}
