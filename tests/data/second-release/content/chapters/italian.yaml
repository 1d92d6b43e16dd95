title: Italian
body:
  - repertoire:
      - quiet
      - knights
