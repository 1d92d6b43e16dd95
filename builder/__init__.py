"""Viveka Press."""

__version__ = "1.0.0"
