title: Tournament table
numbered: false
body:
  - crosstable: {event: Dortmund, year: 1995}
