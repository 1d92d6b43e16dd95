based_on: v1
title: Second edition
revised: 2026-12-01
weights: {C.Z: 0.5}
chapters: club-cup-2026, italian, notes
formulas: C
