title: Practice
body:
  - game: opera
  - exercises:
      - ex-paulsen-morphy-1857
      - ex-fine-grunfeld-1936
      - ex-steinitz-blackburne-1876
      - ex-nimzowitsch-alekhine-1926
