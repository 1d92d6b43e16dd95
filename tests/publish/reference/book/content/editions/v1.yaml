title: First edition
formulas: V
chapters: counting, practice
