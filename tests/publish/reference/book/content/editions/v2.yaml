title: Second edition
formulas: V2
chapters: counting
