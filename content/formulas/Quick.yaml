symbol: Quick
name: The quick formula
terms:
  M: {term: material, weight: 10}
  C: {term: capture, weight: 2}
  K: {term: safe_check, weight: 10}
on_request: true
