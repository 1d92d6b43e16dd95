title: Second edition, reconstructed
subtitle: Scan, score and safety check
formulas: V2
supersedes: v1
chapters:
  - how-to-read
  - three-steps
  - exchanges
  - scan
  - v2-material
  - v2-initiative
  - v2-position
  - safety-check
  - evidence
  - failures
  - training
  - card-v2
