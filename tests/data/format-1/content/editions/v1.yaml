title: First edition
formulas: Phi, S
beside: V
chapters: first-steps, figures, paris
