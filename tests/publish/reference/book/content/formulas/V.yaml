symbol: V
name: The Viveka score
terms:
  M: {term: material, weight: 10}
  C: {term: capture, weight: 2}
  K: {term: safe_check, weight: 10}
  D: {term: development, weight: 5}
  A: {term: activity, weight: 1}
  W: {term: king_walk, weight: -5}
