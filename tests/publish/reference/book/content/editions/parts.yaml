title: In parts
chapters: openings, early-queen, counting
formulas: V
