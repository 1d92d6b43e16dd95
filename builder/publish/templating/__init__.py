"""Jinja templates: the sandbox, what a book's templates see, and pages outside any book."""
