title: v2
based_on: v1
supersedes: v1
weights:
  S.alpha: 1
formulas: Phi, S
beside: V
chapters: first-steps, figures, paris
