title: First edition
formulas: S         # leave this line out for a book without tables
chapters: first-steps
