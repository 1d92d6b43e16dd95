chapters: week-one
layout: worksheet
trim: A4
solutions: separate
