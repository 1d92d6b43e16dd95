"""Lay out each part of a plan, or load it from the store, and number the pages."""
