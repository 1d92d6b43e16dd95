"""Choosing positions worth teaching from a file of games."""
