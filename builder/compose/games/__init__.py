"""Annotated games."""
