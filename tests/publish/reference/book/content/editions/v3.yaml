title: Third edition
formulas: Phi, S
beside: V
chapters: counting, practice
