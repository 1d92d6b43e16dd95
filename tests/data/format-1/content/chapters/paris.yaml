title: Paris
body:
  - game: morphy-allies-1858
