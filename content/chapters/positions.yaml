title: Positions
body:
  - positions: []
  - exercises: []
