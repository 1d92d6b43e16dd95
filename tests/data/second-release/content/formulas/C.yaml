terms:
  M: {term: material}
  Z: {term: central, weight: 0.75}
