"""Judging every move, sign and solution of a book by an engine's stored scores."""
