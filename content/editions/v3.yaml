title: Third edition
subtitle: Where to look, then what to play
formulas: Phi, S
beside: V
supersedes: v2
chapters:
  - how-to-read
  - exchanges
  - quadrants
  - free-energy
  - candidates
  - s-material
  - s-check
  - s-centre
  - evidence
  - failures
  - mistakes
  - derived
  - what-changed
  - training
  - card-v3
