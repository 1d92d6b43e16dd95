chapters: positions
formulas: V
