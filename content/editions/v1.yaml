title: First edition
subtitle: Six questions to ask of any chess move
formulas: V
chapters:
  - how-to-read
  - the-score
  - exchanges
  - material
  - capture
  - safe-check
  - development
  - activity
  - king-walk
  - quick
  - evidence
  - failures
  - chess-data
  - training
  - card-v1
