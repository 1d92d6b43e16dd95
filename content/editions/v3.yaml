chapters: positions
formulas: Phi, S
beside: V
