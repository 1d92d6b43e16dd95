"""The research behind the book: sample positions, label them with an engine, fit and evaluate formulas."""
