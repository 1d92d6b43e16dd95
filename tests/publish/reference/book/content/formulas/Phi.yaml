symbol: Φ
name: Where to look
terms:
  U: {term: at_stake, weight: 1}
  N: {term: moves_into, weight: 1.5, constant: T, transform: log}
top_quadrants: 2
min_men: 8
