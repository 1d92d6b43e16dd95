"""The library's terms. Importing this package registers them all."""

from builder.formulas.terms import calculated, glance, published, quadrants

__all__ = ["calculated", "glance", "published", "quadrants"]
