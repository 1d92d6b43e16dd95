"""Rendering a `Book` as a PDF, a site or an EPUB. Each loads its own libraries only when imported."""
